export type Value = string | number | null;

/** SQL that both databases understand, with `?` for each parameter. */
export interface Statement {
  readonly sql: string;
  readonly params: readonly Value[];
  /** If it changes no row, the whole batch is a conflict. */
  readonly isGuard?: boolean;
}

export interface GameVersion {
  readonly id: string;
  readonly version: number;
}

/** A game that another process changed, or null when any game may have changed. */
export type WakeUp = (changed: GameVersion | null) => void;

export interface Driver {
  read<Row>(sql: string, params?: readonly Value[]): Promise<Row[]>;
  /**
   * Stores all of the statements or none, and resolves once they are durable. False is a conflict:
   * a guard changed nothing, or a key was taken or gone. Other processes hear of `changed`.
   */
  commit(statements: readonly Statement[], changed?: readonly GameVersion[]): Promise<boolean>;
  onWakeUp(wakeUp: WakeUp): void;
  close(): Promise<void>;
}

/** The database can't answer now, and may later: it is locked, full or gone. */
export class DatabaseUnavailable extends Error {
  override name = "DatabaseUnavailable";
}

/** Under jest a driver's errors fail `instanceof`, so they are told apart by code. */
export function codeOf(error: unknown): string {
  const code = typeof error === "object" && error !== null && "code" in error ? error.code : "";
  return typeof code === "string" ? code : "";
}

export function placeholders(count: number, each = "?"): string {
  return Array<string>(count).fill(each).join(", ");
}
