import { useEffect, useMemo } from "preact/hooks";

/** An address for a picture that is in memory, for as long as it is shown. */
export function useAddress(picture: Blob | undefined) {
  const address = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  return address;
}
