// What a segmented control and a select both take.

export interface Option<T> {
  value: T;
  label: string;
  /** For a label that is not in the page's language. */
  lang?: string;
  disabled?: boolean;
}

export interface Choosing<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}
