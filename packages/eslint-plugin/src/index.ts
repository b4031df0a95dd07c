export { Analyser } from './analyser.js';
export { LIMITS } from './limits.js';
export { isSourceFile, type Module } from './project/module.js';
export { LINT_RULES } from './rules/index.js';
export { problemsOf, type Problem, type Rule } from './rules/rule.js';
export { readSettings, type Settings } from './settings.js';
