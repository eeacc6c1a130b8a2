// One of the choices of a segmented control or a select.

export interface Option<T> {
  value: T;
  label: string;
  /** For a label that is not in the page's language. */
  lang?: string;
  disabled?: boolean;
}
