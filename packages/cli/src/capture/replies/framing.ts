import { crc32 } from 'node:zlib';
import type { StreamEvent } from './dialect.js';

export interface Reply {
  status: number;
  type: string;
  body: string | Buffer;
}

export const json = (value: unknown, status = 200): Reply => ({
  status,
  type: 'application/json',
  body: JSON.stringify(value),
});

export function serverSentEvents(events: StreamEvent[]): Reply {
  const frames = events.map(
    ({ name, data }) =>
      `${name ? `event: ${name}\n` : ''}data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`,
  );
  return { status: 200, type: 'text/event-stream', body: frames.join('') };
}

const STRING_HEADER = 7;
/** Two lengths, their checksum, and the checksum of the whole message. */
const FRAME_OVERHEAD = 16;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const withChecksum = (...parts: Buffer[]): Buffer => Buffer.concat([...parts, uint32(crc32(Buffer.concat(parts)))]);

function awsFrame({ name = '', data }: StreamEvent): Buffer {
  const fields = { ':event-type': name, ':content-type': 'application/json', ':message-type': 'event' };
  const headers = Buffer.concat(
    Object.entries(fields).map(([key, value]) =>
      Buffer.from([key.length, ...Buffer.from(key), STRING_HEADER, 0, value.length, ...Buffer.from(value)]),
    ),
  );
  const payload = Buffer.from(JSON.stringify(data));
  const prelude = withChecksum(uint32(FRAME_OVERHEAD + headers.length + payload.length), uint32(headers.length));
  return withChecksum(prelude, headers, payload);
}

export function awsEventStream(events: StreamEvent[]): Reply {
  return { status: 200, type: 'application/vnd.amazon.eventstream', body: Buffer.concat(events.map(awsFrame)) };
}

/** Bedrock's InvokeModel carries each event of the model's own stream in base64. */
export const asChunk = ({ data }: StreamEvent): StreamEvent => ({
  name: 'chunk',
  data: { bytes: Buffer.from(JSON.stringify(data)).toString('base64') },
});
