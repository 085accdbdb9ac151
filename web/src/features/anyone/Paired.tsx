/** On every page of a server: it keeps a seeker's place, and says when somebody is found. */
export const Paired = () => null;
