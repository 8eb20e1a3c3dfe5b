import { courseTest } from "./course.js";

courseTest("every lab by mouse, served", {}, "wide");
