/** @import { IconName } from "../kit/icons.js" */
import { rust } from "../kit/rust.js";

/**
 * Study's place on the home screen.
 * @returns {Promise<[address: string, title: string, about: string, icon: IconName, hue: string]>}
 */
export const studyDoor = async () => [
  "#study",
  "Study",
  await rust("study_glance"),
  "edit",
  "plum",
];
