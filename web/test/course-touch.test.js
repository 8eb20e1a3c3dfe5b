import { courseTest } from "./course.js";
import { PHONE } from "./harness.js";

courseTest("every lab by touch, exported under a sub-path", { screen: PHONE, host: "export" }, "phone");
