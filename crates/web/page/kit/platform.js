/** Every browser on an iPhone or iPad has Safari's engine, and says so here. */
export const isSafari = navigator.vendor.startsWith("Apple");

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = isSafari && navigator.maxTouchPoints > 0;
