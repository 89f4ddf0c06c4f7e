import { test } from "node:test";
import { learnerContract } from "@harmonia/learner-kit";
import margin from "./index.js";

for (const { name, run } of learnerContract(margin)) test(name, run);
