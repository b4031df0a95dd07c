import type { Severity } from '@prefixlint/core';

/** A finding as CI systems take it. Lines and columns count from 1. */
export interface Annotation {
  rule: string;
  severity: Severity;
  message: string;
  /** Describes the rule, not this finding. */
  description?: string;
  /** Absolute, or relative to the working directory. */
  file?: string;
  line?: number;
  column?: number;
  endLine?: number;
  endColumn?: number;
}
