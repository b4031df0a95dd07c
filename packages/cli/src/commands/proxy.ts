import { setImmediate } from 'node:timers/promises';
import { InputError } from '@prefixlint/core';
import { exitStatus, startCommand, STOP_SIGNALS } from '../capture/spawn.js';
import { defineCommand, type ExitStatus } from '../command.js';
import { formatFlag, REDACT_FLAG, REQUEST_FLAGS } from '../flags.js';
import { redactFinding } from '../formats/redact.js';
import { requestOptions } from '../input/config.js';
import { jsonLine, prettyLine, type Outcome } from '../proxy/line.js';
import { openLog } from '../proxy/log.js';
import { startRelay } from '../proxy/relay.js';
import { parseUpstream, redirections, shownUpstream } from '../proxy/upstream.js';

async function serveCommand(command: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const child = await startCommand(command, { env: { ...process.env, ...env }, stdio: 'inherit' });
  // A terminal sends Ctrl-C to the command itself, which may take it for "stop this turn".
  for (const signal of STOP_SIGNALS)
    process.on(signal, () => (signal === 'SIGINT' && process.stdin.isTTY) || child.kill(signal));
  return exitStatus(child);
}

const stopSignal = (): Promise<number> =>
  new Promise((resolve) => {
    for (const signal of STOP_SIGNALS)
      process.once(signal, () => {
        resolve(0);
      });
  });

const PORT_FAULTS: Record<string, string> = { EADDRINUSE: 'is in use', EACCES: 'needs more privileges' };

function portError(error: unknown, port = 0): unknown {
  const fault = PORT_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
  return fault ? new InputError(`port ${port} ${fault}. Choose another, or leave out --port for a free one.`) : error;
}

export default defineCommand({
  usage: ['proxy --upstream URL', 'proxy --upstream URL -- COMMAND [ARG...]'],
  flags: {
    upstream: { value: 'URL', help: "The provider's base URL. Requests go there and nowhere else" },
    port: {
      value: 'N',
      expects: 'a port number',
      parse: (text: string) => (/^\d+$/.test(text) && Number(text) < 65_536 ? Number(text) : undefined),
      help: 'The port on 127.0.0.1 (default: a free one)',
    },
    log: { value: 'FILE', help: 'Append each request and its usage to this log, for "prefixlint audit"' },
    quiet: { help: 'Print no line for each request' },
    ...formatFlag('pretty', 'json'),
    ...REDACT_FLAG,
    ...REQUEST_FLAGS,
  },
  examples: [
    'proxy --upstream https://api.anthropic.com -- node agent.js',
    'proxy --upstream https://api.openai.com --port 8787 --log calls.jsonl',
  ],
  async run({ flags, operands, rest }) {
    if (operands.length > 0) throw new InputError('proxy takes its URL after --upstream, and a command after "--".');
    const upstream = parseUpstream(flags.upstream);
    // A command owns standard output.
    const output = rest.length > 0 ? process.stderr : process.stdout;
    const print = (outcome: Outcome): void => {
      const shown = flags.redact ? { ...outcome, findings: outcome.findings.map(redactFinding) } : outcome;
      if (!flags.quiet || outcome.skipped || outcome.logError)
        output.write((flags.format === 'json' ? jsonLine : prettyLine)(shown));
    };
    process.stderr.on('error', () => undefined);

    // Here `--api` only says which SDK to redirect: every request's own path names its format.
    const options = {
      ...(await requestOptions(flags)),
      api: undefined,
      log: flags.log === undefined ? undefined : openLog(flags.log),
    };
    const analysis = (await import('../proxy/analysis-thread.js')).startAnalysis(options, print);
    let relay;
    try {
      relay = await startRelay(upstream, flags.port ?? 0, analysis.add).catch((error: unknown) => {
        throw portError(error, flags.port);
      });
      const address = `http://127.0.0.1:${relay.port}`;
      const env = rest.length > 0 ? redirections(upstream, address, flags.api, process.env) : undefined;
      const stopped = env ? undefined : stopSignal();
      process.stderr.write(
        `Forwarding ${address} to ${shownUpstream(upstream)}${env ? '' : ". Use it as your SDK's base URL. Ctrl-C stops it."}\n`,
      );
      // A command's own status passes through, as with `time` or `env`.
      return (await (stopped ?? serveCommand(rest, env ?? {}))) as ExitStatus;
    } finally {
      relay?.close();
      await setImmediate();
      await analysis.finish();
    }
  },
});
