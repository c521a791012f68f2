import { message } from "../../../domain/message";
import { refuse } from "../../../domain/refusal";
import { MAX_GROUPS } from "../../core/access";

export const MAX_MEMBERS = 100_000;

/** The refusal for each guard that enforces a limit on groups. */
export const OVER_A_LIMIT = {
  "group-room": refuse("limit-reached", message("group.too-many", { max: MAX_GROUPS })),
  "member-room": refuse("limit-reached", message("group.full", { max: MAX_MEMBERS })),
  "another-owner": refuse("last-owner", message("group.last-owner")),
};
