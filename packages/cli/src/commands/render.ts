import { InputError, render } from '@prefixlint/core';
import { defineCommand, type ExitStatus } from '../command.js';
import { formatFlag, REDACT_FLAG, REQUEST_FLAGS } from '../flags.js';
import { formatJson } from '../formats/json.js';
import { formatRendering, redactRendering } from '../formats/rendering.js';
import { requestOptions } from '../input/config.js';
import { analyse, readRequestFile } from '../input/request-file.js';

export default defineCommand({
  usage: ['render FILE'],
  flags: { ...formatFlag('pretty', 'json'), ...REDACT_FLAG, ...REQUEST_FLAGS },
  examples: ['render request.json', 'render request.json --redact'],
  async run({ flags, operands, rest }): Promise<ExitStatus> {
    const [path, ...extra] = [...operands, ...rest];
    if (path === undefined || extra.length > 0)
      throw new InputError('render takes one request, as in "prefixlint render request.json".');
    const options = await requestOptions(flags);
    const file = await readRequestFile(path, flags.api);
    const rendering = analyse(file, () => render(file.input, options));
    const shown = flags.redact ? redactRendering(rendering) : rendering;
    process.stdout.write(flags.format === 'json' ? formatJson(shown) : formatRendering(shown));
    return 0;
  },
});
