// The colours of every drawing. Land is cool; buildings and rewards are warm.

export const INK = "#3b2a2a";
export const PAPER = "#fff3d6";
export const CLOUD = "#fffcf2";
export const CURL = "#b9794f";
export const NAVY = "#1f2a44";
export const WOOD = "#8c5a3c";
export const SKIN = "#ffe6cc";
export const BLUSH = "#f8a48c";
export const PETAL = "#ffd9cc";

export const APRICOT = { light: "#ffe0b3", mid: "#f9c896", dark: "#e8a577", shade: "#cf8a5c" } as const;
export const CINNABAR = { light: "#e06a42", dark: "#b6411f" } as const;
export const GOLD = { pale: "#f6e3a8", light: "#ffd166", dark: "#e0a23e" } as const;
export const GREEN = { lawn: "#b9d99a", slope: "#74b893", pine: "#3f9180", dark: "#2b6b60" } as const;
export const AZURITE = { water: "#c4e9ea", rock: "#4f93bd", dark: "#346c9e" } as const;
export const IRON = { light: "#8b97b3", dark: "#566180" } as const;
export const RAINBOW = ["#f0806a", "#f9b06a", "#ffe08f", "#9ad68c", "#8cc4f5", "#c9aaf5"] as const;
