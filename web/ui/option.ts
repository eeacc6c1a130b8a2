// One of the choices of a segmented control or a select.

export interface Option<T> {
  value: T;
  label: string;
  disabled?: boolean;
}
