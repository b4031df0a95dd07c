// Each client asks once plainly and once streamed. The function that it returns asks for a schema, runs a tool loop
// and gives the number of tool calls. A reply that a client rejects fails the program.
import assert from 'node:assert/strict';

export const HANDBOOK = 'Answer from the handbook, and name the section that you used.\n'.repeat(400);
const CANNED = 'This is a canned reply from prefixlint.';
const marker = { type: 'ephemeral' };
const schema = {
  type: 'object',
  properties: { city: { type: 'string' } },
  required: ['city'],
  additionalProperties: false,
};
const CITY = { city: 'sample' };

async function collect(stream, textOf) {
  let text = '';
  for await (const event of stream) text += textOf(event) ?? '';
  return text;
}

export const CLIENTS = {
  async anthropic(prompt, baseURL) {
    const { default: Anthropic } = await import('@anthropic-ai/sdk');
    const client = new Anthropic({ baseURL, maxRetries: 0 });
    const system = [{ type: 'text', text: prompt, cache_control: marker }];
    const messages = [{ role: 'user', content: 'Hello' }];
    const request = { model: 'claude-opus-5-5', max_tokens: 9, system, messages };
    assert.equal((await client.messages.countTokens(request)).input_tokens, 10);
    assert.equal((await client.messages.create(request)).content[0].text, CANNED);
    assert.equal(await client.messages.stream(request).finalText(), CANNED);
    return async () => {
      const shaped = await client.messages.create({
        ...request,
        output_config: { format: { type: 'json_schema', schema } },
      });
      assert.deepEqual(JSON.parse(shaped.content[0].text), CITY);
      for (let calls = 0; ; calls++) {
        const { content } = await client.messages
          .stream({ ...request, tools: [{ name: 'weather', input_schema: schema }] })
          .finalMessage();
        if (content[0].type !== 'tool_use') return calls;
        assert.deepEqual(content[0].input, CITY);
        messages.push(
          { role: 'assistant', content },
          { role: 'user', content: [{ type: 'tool_result', tool_use_id: content[0].id, content: 'rain' }] },
        );
      }
    };
  },

  async chat(prompt, baseURL) {
    const { default: OpenAI } = await import('openai');
    const client = new OpenAI({ baseURL, maxRetries: 0 });
    const request = {
      model: 'gpt-5.5',
      messages: [
        { role: 'system', content: prompt },
        { role: 'user', content: 'Hello' },
      ],
    };
    assert.equal(
      (await client.embeddings.create({ model: 'text-embedding-3-small', input: ['a', 'b'] })).data[1].embedding.length,
      1536,
    );
    assert.equal((await client.chat.completions.create(request)).choices[0].message.content, CANNED);
    assert.equal(await client.chat.completions.stream(request).finalContent(), CANNED);
    return async () => {
      const shaped = await client.chat.completions.parse({
        ...request,
        response_format: { type: 'json_schema', json_schema: { name: 'city', schema } },
      });
      assert.deepEqual(shaped.choices[0].message.parsed, CITY);
      let calls = 0;
      const weather = {
        name: 'weather',
        parameters: schema,
        parse: JSON.parse,
        function: ({ city }) => (calls += Number(city === CITY.city)),
      };
      await client.chat.completions
        .runTools({ ...request, stream: true, tools: [{ type: 'function', function: weather }] })
        .done();
      return calls;
    };
  },

  async responses(prompt, baseURL) {
    const { default: OpenAI } = await import('openai');
    const client = new OpenAI({ baseURL, maxRetries: 0 });
    const request = { model: 'gpt-5.5', instructions: prompt, input: 'Hello' };
    assert.equal((await client.responses.create(request)).output_text, CANNED);
    assert.equal((await client.responses.stream(request).finalResponse()).output[0].content[0].text, CANNED);
    return async () => {
      const shaped = await client.responses.parse({
        ...request,
        text: { format: { type: 'json_schema', name: 'city', schema } },
      });
      assert.deepEqual(shaped.output_parsed, CITY);
      for (let calls = 0, next = {}; ; calls++) {
        const tools = [{ type: 'function', name: 'weather', parameters: schema }];
        const { id, output } = await client.responses.stream({ ...request, tools, ...next }).finalResponse();
        if (output[0].type !== 'function_call') return calls;
        assert.deepEqual(JSON.parse(output[0].arguments), CITY);
        next = {
          previous_response_id: id,
          input: [{ type: 'function_call_output', call_id: output[0].call_id, output: 'rain' }],
        };
      }
    };
  },

  aiAnthropic: async (prompt, baseURL) =>
    aiSdk((await import('@ai-sdk/anthropic')).createAnthropic({ baseURL })('claude-opus-5-5'), prompt),
  aiOpenai: async (prompt, baseURL) =>
    aiSdk((await import('@ai-sdk/openai')).createOpenAI({ baseURL })('gpt-5.5'), prompt),

  async gemini(prompt, baseUrl) {
    const { GoogleGenAI } = await import('@google/genai');
    const client = new GoogleGenAI({ httpOptions: { baseUrl } });
    const [model, config] = ['gemini-2.5-pro', { systemInstruction: prompt }];
    assert.equal((await client.models.generateContent({ model, config, contents: 'Hello' })).text, CANNED);
    assert.equal(
      await collect(
        await client.models.generateContentStream({ model, config, contents: 'Hello' }),
        (chunk) => chunk.text,
      ),
      CANNED,
    );
    return async () => {
      const json = {
        ...config,
        responseMimeType: 'application/json',
        responseSchema: { type: 'OBJECT', properties: { city: { type: 'STRING' } } },
      };
      assert.deepEqual(
        JSON.parse((await client.models.generateContent({ model, config: json, contents: 'Hello' })).text),
        CITY,
      );
      const chat = client.chats.create({
        model,
        config: { ...config, tools: [{ functionDeclarations: [{ name: 'weather', parametersJsonSchema: schema }] }] },
      });
      for (let calls = 0, message = 'Hello'; ; calls++) {
        const call = (await chat.sendMessage({ message })).functionCalls?.[0];
        if (!call) return calls;
        assert.deepEqual(call.args, CITY);
        message = { functionResponse: { name: call.name, response: { sky: 'rain' } } };
      }
    };
  },

  async interactions(prompt, baseUrl) {
    const { GoogleGenAI } = await import('@google/genai');
    const { interactions } = new GoogleGenAI({ httpOptions: { baseUrl } });
    const request = { model: 'gemini-2.5-pro', system_instruction: prompt, input: 'Hello' };
    assert.equal((await interactions.create(request)).steps[0].content[0].text, CANNED);
    assert.equal(
      await collect(await interactions.create({ ...request, stream: true }), (event) => event.delta?.text),
      CANNED,
    );
    return async () => {
      const shaped = await interactions.create({
        ...request,
        response_format: { type: 'text', mime_type: 'application/json', schema },
      });
      assert.deepEqual(JSON.parse(shaped.steps[0].content[0].text), CITY);
      for (let calls = 0, next = {}; ; calls++) {
        const { id, steps } = await interactions.create({
          ...request,
          tools: [{ type: 'function', name: 'weather', parameters: schema }],
          ...next,
        });
        if (steps[0].type !== 'function_call') return calls;
        next = {
          previous_interaction_id: id,
          input: [{ type: 'function_result', call_id: steps[0].id, result: 'rain' }],
        };
      }
    };
  },

  async bedrock(prompt, endpoint) {
    const aws = await import('@aws-sdk/client-bedrock-runtime');
    const client = new aws.BedrockRuntimeClient({ endpoint, maxAttempts: 1 });
    const modelId = 'anthropic.claude-opus-5-5';
    const messages = [{ role: 'user', content: [{ text: 'Hello' }] }];
    const request = { modelId, system: [{ text: prompt }, { cachePoint: { type: 'default' } }], messages };
    assert.equal((await client.send(new aws.ConverseCommand(request))).output.message.content[0].text, CANNED);
    const { stream } = await client.send(new aws.ConverseStreamCommand(request));
    assert.equal(await collect(stream, (event) => event.contentBlockDelta?.delta.text), CANNED);
    return async () => {
      const body = JSON.stringify({
        anthropic_version: 'bedrock-2023-05-31',
        max_tokens: 9,
        messages: [{ role: 'user', content: 'Hello' }],
      });
      const invoked = await client.send(
        new aws.InvokeModelWithResponseStreamCommand({ modelId, body, contentType: 'application/json' }),
      );
      assert.equal(
        await collect(invoked.body, ({ chunk }) => JSON.parse(Buffer.from(chunk.bytes)).delta?.text),
        CANNED,
      );
      const toolConfig = { tools: [{ toolSpec: { name: 'weather', inputSchema: { json: schema } } }] };
      const streamed = await client.send(new aws.ConverseStreamCommand({ ...request, toolConfig }));
      assert.deepEqual(
        JSON.parse(await collect(streamed.stream, (event) => event.contentBlockDelta?.delta.toolUse.input)),
        CITY,
      );
      for (let calls = 0; ; calls++) {
        const { message } = (await client.send(new aws.ConverseCommand({ ...request, toolConfig }))).output;
        const call = message.content[0].toolUse;
        if (!call) return calls;
        messages.push(message, {
          role: 'user',
          content: [{ toolResult: { toolUseId: call.toolUseId, content: [{ text: 'rain' }] } }],
        });
      }
    };
  },
};

async function aiSdk(model, prompt) {
  const { generateText, Output, stepCountIs, streamText, tool } = await import('ai');
  const { z } = await import('zod');
  const instructions = { role: 'system', content: prompt, providerOptions: { anthropic: { cacheControl: marker } } };
  const request = { model, instructions, prompt: 'Hello', maxRetries: 0 };
  assert.equal((await generateText(request)).text, CANNED);
  assert.equal(await streamText(request).text, CANNED);
  return async () => {
    const city = z.object({ city: z.string() });
    assert.deepEqual((await generateText({ ...request, output: Output.object({ schema: city }) })).output, CITY);
    let calls = 0;
    const weather = tool({ inputSchema: city, execute: () => ++calls });
    assert.equal(await streamText({ ...request, tools: { weather }, stopWhen: stepCountIs(9) }).text, CANNED);
    return calls;
  };
}
