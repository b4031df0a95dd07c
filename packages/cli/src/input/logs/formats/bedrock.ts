import type { LogFormat } from '../format.js';
import { answerOf, hasPrompt } from '../http.js';
import { loggedUsage, objectOf, textOf } from '../values.js';

export const bedrock: LogFormat = {
  // As CloudWatch's command line and its subscriptions give them.
  lists: ['events[]', 'logEvents[]'],
  recognises: (record) => record.schemaType === 'ModelInvocationLog',
  read(record, context) {
    const operation = textOf(record.operation) ?? '';
    const modelId = textOf(record.modelId) ?? '';
    if (record.errorCode != null || operation === 'CountTokens' || /embed|rerank/.test(modelId)) return undefined;
    const input = objectOf(record.input);
    const output = objectOf(record.output);
    const request = context.unquote(input.inputBodyJson);
    if (input.inputBodyS3Path) context.note('Bedrock moved some large requests to S3, so only their usage is audited.');

    const answer = answerOf(output.outputBodyJson);
    // An application's inference profile has a name of its own, which tells nothing about the model.
    const profile = modelId.includes('application-inference-profile');
    const model = profile && answer.model ? answer.model : modelId.slice(modelId.lastIndexOf('/') + 1);
    const host = `bedrock-runtime.${textOf(record.region) ?? 'us-east-1'}.amazonaws.com`;
    return {
      id: textOf(record.requestId),
      time: record.timestamp,
      url: `https://${host}/model/${encodeURIComponent(model)}/${operation.startsWith('Converse') ? 'converse' : 'invoke'}`,
      model,
      request: hasPrompt(request) ? request : undefined,
      usage:
        answer.usage ??
        loggedUsage({
          inputTokens: input.inputTokenCount,
          cacheReadInputTokens: input.cacheReadInputTokenCount,
          cacheWriteInputTokens: input.cacheWriteInputTokenCount,
          outputTokens: output.outputTokenCount,
        }),
    };
  },
};
