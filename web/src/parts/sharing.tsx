import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { appLink, codeHash, isOnlyOnThisComputer } from "../routes";
import { say, sayRich } from "../wording";
import { Button } from "./button";

export function QrCode({ url }: { url: string }) {
  const { data, size } = encode(url, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={say("parts.qr-code")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** Over plain HTTP there is no navigator.clipboard, but copying a selection works everywhere. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  field?.focus();
  field?.select();
  return document.execCommand("copy");
}

export function LocalOnly() {
  return isOnlyOnThisComputer() ? (
    <p class="aside">{say("parts.this-address-works-only")}</p>
  ) : null;
}

export function CopyLink({ label, hash }: { label: string; hash: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  return (
    <div class="inline">
      <label class="field">
        {label}
        <input ref={field} readOnly value={appLink(hash)} onFocus={() => field.current?.select()} />
      </label>
      <Button class="button primary" onPress={() => setCopied(copyFrom(field.current))}>
        {isCopied ? say("parts.copied") : say("parts.copy")}
      </Button>
    </div>
  );
}

/** A link to send or to scan. */
export function ShareLink({ label, hash }: { label: string; hash: string }) {
  return (
    <div class="poster">
      <QrCode url={appLink(hash)} />
      <div>
        <CopyLink label={label} hash={hash} />
        <LocalOnly />
      </div>
    </div>
  );
}

/** A join code, large enough to read from the back of a room. */
export function JoinPoster({ code, children }: { code: string; children?: ComponentChildren }) {
  return (
    <div class="poster">
      <QrCode url={appLink(codeHash(code))} />
      <div>
        <p>{sayRich("parts.scan-this-or-go", { address: <b>{appLink("")}</b> })}</p>
        <p class="code">{code}</p>
        {children}
        <LocalOnly />
      </div>
    </div>
  );
}
