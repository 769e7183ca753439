import "./medal.css";

/** A place as a picture. The caller says it in words. */
export function Medal({ place }: { place: number }) {
  return (
    <span class="medal" data-medal={place} aria-hidden="true">
      {place}
    </span>
  );
}
