/** @deprecated Import these from './job'. */
export { useResult, type Result } from './job';
