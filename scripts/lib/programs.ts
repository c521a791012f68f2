import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { packageFile } from "../../src/package-files";
import { atTheEnd, scratchFolder } from "./cleanup";
import { until } from "./waiting";

export type Command = readonly [program: string, ...args: string[]];
export type Settings = Readonly<Record<string, string | undefined>>;

export interface Output {
  stdout: string;
  stderr: string;
}

export interface Program {
  readonly child: ChildProcess;
  readonly cwd: string;
  /** What it has printed so far. */
  readonly output: Output;
  /** The code is null if a signal ended it. */
  readonly ended: Promise<Output & { code: number | null }>;
  /** Waits until `ask` gives something. If the program ends first, throws what it printed. */
  until<Answer>(ask: () => Answer | Promise<Answer>): Promise<NonNullable<Awaited<Answer>>>;
  /** Resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface LaunchOptions extends Omit<SpawnOptions, "env" | "cwd"> {
  readonly cwd?: string;
  /** Gives it a process group, so that stopping it also stops what it started. */
  readonly detached?: boolean;
  /** What stops it at the end, if it is still running. */
  readonly killSignal?: NodeJS.Signals;
}

/**
 * Starts a program that is stopped at the end. It gets no settings but `PATH` and those in `env`,
 * so that those of a real deployment can't reach it, and by default a folder of its own.
 */
export function launch(command: Command, env: Settings = {}, options: LaunchOptions = {}): Program {
  const [program, ...args] = command;
  const { cwd = scratchFolder(), killSignal = "SIGTERM" } = options;
  const child = spawn(program, args, { ...options, cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: "", stderr: "" };
  child.stdout?.setEncoding("utf8").on("data", (chunk) => (output.stdout += chunk));
  child.stderr?.setEncoding("utf8").on("data", (chunk) => (output.stderr += chunk));
  child.on("error", (error) => (output.stderr += error.message));

  let hasEnded = false;
  const ended = new Promise<number | null>((resolve) => child.on("close", resolve)).then((code) => {
    hasEnded = true;
    return { code, ...output };
  });
  async function stop(signal = killSignal): Promise<number | null> {
    const { pid, exitCode, signalCode } = child;
    if (pid === undefined || exitCode !== null || signalCode !== null) return exitCode;
    process.kill(options.detached ? -pid : pid, signal);
    // Not `ended`, which also waits for output that may never be read.
    await once(child, "exit");
    return child.exitCode;
  }
  atTheEnd(stop);

  async function untilOrEnded<Answer>(ask: () => Answer | Promise<Answer>) {
    return (await until(async () => {
      const answer = await ask();
      if (answer || !hasEnded) return answer;
      throw new Error(`${program} ended with code ${child.exitCode}:\n${output.stderr}`);
    })) as NonNullable<Awaited<Answer>>;
  }
  return { child, cwd, output, ended, until: untilOrEnded, stop };
}

/** Runs a tool to its end, with the caller's terminal and settings. Throws if it fails. */
export async function run(
  command: Command,
  options: LaunchOptions = {},
  env: Settings = {},
): Promise<void> {
  const placed = { cwd: packageFile("."), stdio: "inherit", ...options } as const;
  const { code, stderr } = await launch(command, { ...process.env, ...env }, placed).ended;
  if (code !== 0) throw new Error(`${command.join(" ")} failed. ${stderr}`);
}

/** Installs the packages of a folder that has a lockfile of its own, unless it has them. */
export function install(cwd: string): Promise<void> {
  return run([process.execPath, packageFile("scripts", "ensure-installed.mjs")], { cwd });
}

/** For a program that can't take port 0 and say which it got. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
