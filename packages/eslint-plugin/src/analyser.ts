import { analyse, type Analysis } from './analysis.js';
import type { Workspace } from './flow/machine.js';
import type { Module } from './project/module.js';
import { Project } from './project/project.js';
import { Reach } from './project/reach.js';
import type { Settings } from './settings.js';
import { hintsFor } from './sinks/index.js';

/** Analyses the files of one project, and keeps what they share. */
export class Analyser {
  readonly #workspace: Workspace;

  constructor(settings: Settings) {
    const project = new Project();
    this.#workspace = { project, settings, reach: new Reach(project, hintsFor(settings)) };
  }

  get project(): Project {
    return this.#workspace.project;
  }

  /** Imports may lead elsewhere than they did. */
  forgetRoutes(): void {
    this.#workspace.reach.refresh();
  }

  analyse(module: Module): Analysis {
    return analyse(this.#workspace, module);
  }
}
