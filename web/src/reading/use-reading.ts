import { useState } from "preact/hooks";
import { Refusal } from "../api/refusals";
import type { Schemas } from "../api/types";
import type { Reading } from "../api/word-lists";
import { useLoad } from "../hooks/use-load";

export interface Findings {
  rows: string[][];
  doubts: Schemas["Doubt"][];
}

export interface Attempt<Report> extends Findings {
  reading: Reading;
  report?: Report;
  failure?: string;
}

/** A file that can't be read still has rows and doubts, from which a way to read it can be chosen. */
export async function tryReading<Report extends Findings>(
  preview: (reading: Reading) => Promise<Report>,
  reading: Reading,
): Promise<Attempt<Report>> {
  try {
    const report = await preview(reading);
    return { reading, report, rows: report.rows, doubts: report.doubts };
  } catch (error) {
    if (!(error instanceof Refusal) || !error.problem) throw error;
    const { rows = [], doubts = [], errors } = error.problem;
    // `detail` adds advice for whoever writes requests. `errors` has the cause alone.
    return { reading, failure: errors?.[0]?.message ?? error.message, rows, doubts };
  }
}

/** Has the server read a file, and again whenever another way to read it is chosen. */
export function useReading<Report extends Findings>(
  preview: (reading: Reading) => Promise<Report>,
) {
  const [reading, setReading] = useState<Reading>({});
  const loaded = useLoad(() => tryReading(preview, reading), [reading]);
  const { report, failure, rows = [], doubts = [] } = loaded.data ?? {};
  const isReady = !!report && loaded.data?.reading === reading;
  return { loaded, reading, setReading, report, failure, rows, doubts, isReady };
}
