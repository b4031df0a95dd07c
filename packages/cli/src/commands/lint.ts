import { Analyser } from '@prefixlint/eslint-plugin';
import { defineCommand } from '../command.js';
import { CONFIG_FLAG, formatFlag, REDACT_FLAG } from '../flags.js';
import { formatGithub } from '../formats/github.js';
import { formatSarif } from '../formats/sarif.js';
import { loadConfig } from '../input/config.js';
import { readLintConfig } from '../lint/config.js';
import { sourceFiles } from '../lint/files.js';
import { formatResults, toAnnotations } from '../lint/print.js';
import { lintFile } from '../lint/results.js';

export default defineCommand({
  usage: ['lint [PATH...]'],
  flags: {
    ...formatFlag('pretty', 'json', 'github', 'sarif'),
    strict: { help: 'Also report borderline cases' },
    model: { value: 'ID', help: 'The model, where the code does not name it' },
    ...CONFIG_FLAG,
    ...REDACT_FLAG,
  },
  examples: ['lint', 'lint src --strict', 'lint --format github'],
  async run({ flags, operands, rest }) {
    const { format = 'pretty', strict = false, redact } = flags;
    const { settings, rules } = readLintConfig(await loadConfig(flags.config));
    const analyser = new Analyser({ ...settings, model: flags.model ?? settings.model });
    const paths = [...operands, ...rest];
    const files = await sourceFiles(paths.length > 0 ? paths : ['.']);
    const results = files.map((path) => lintFile(analyser, path, rules, strict));
    const formats = {
      pretty: () => formatResults(results, (path) => (redact ? undefined : analyser.project.read(path)?.text)),
      json: () => `${JSON.stringify(results)}\n`,
      github: () => formatGithub(toAnnotations(results)),
      sarif: () => formatSarif(toAnnotations(results)),
    };
    process.stdout.write(formats[format]());
    return results.some(({ errorCount }) => errorCount > 0) ? 1 : 0;
  },
});
