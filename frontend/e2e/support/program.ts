import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { programs } from './build';

/** A server of ours, running until it is killed. */
export interface Program {
  address: string;
  kill: () => Promise<unknown>;
}

/** Starts a built program with only the given environment, and waits for the address that it prints. */
export async function serve(name: string, args: string[], env: NodeJS.ProcessEnv): Promise<Program> {
  const child = spawn(join(programs, name), args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  const kill = () => {
    child.kill('SIGKILL');
    return ended;
  };
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:[^\s"]+/.exec(line) ?? [];
    if (address) return { address, kill };
  }
  throw new Error(`${name} ended without printing an address`);
}

/** Runs a built program to its end, with only the given environment. */
export function run(name: string, args: string[], env: NodeJS.ProcessEnv) {
  return promisify(execFile)(join(programs, name), args, { env });
}
