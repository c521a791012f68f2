// Preloaded into a command, this kills it just before its KILL_AT_STEP-th change to the files.
const fs = process.getBuiltinModule("node:fs");

let stepsLeft = Number(process.env.KILL_AT_STEP);
for (const name of ["fsyncSync", "linkSync", "renameSync", "rmSync"]) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (--stepsLeft === 0) process.kill(process.pid, "SIGKILL");
    return original(...args);
  };
}
