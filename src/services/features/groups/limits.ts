import { refuse } from "../../../domain/refusal";
import { MAX_GROUPS } from "../../core/access";

export const MAX_MEMBERS = 100_000;

/** The answers to the guards that bound a group. */
export const OVER_A_LIMIT = {
  "group-room": refuse(
    "limit-reached",
    `A player may be in ${MAX_GROUPS} groups. Leave one to make room.`,
  ),
  "member-room": refuse(
    "limit-reached",
    `A group may have ${MAX_MEMBERS.toLocaleString("en")} members.`,
  ),
  "another-owner": refuse(
    "last-owner",
    "A group must keep an owner. Make another member an owner first, or delete the group.",
  ),
};
