/** A laptop is reached by its number, or by a local name. A hosted server has a domain. */
export const isOnLaptop = () => /^([\d.]+|[^.]+|.*\.local)$/.test(location.hostname);
