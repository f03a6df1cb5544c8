/** The built-in lecture: each view's title, and a note for the lecturer. */
export const builtIn = {
  title: 'From word for word to attention',
  views: {
    opening: ['opening', 'b'],
    oneWay: ['oneWay', 'b'],
    em: ['em', 'b'],
    scale: ['scale', 'b'],
    story: ['story', 'b'],
    subwords: ['subwords', 'b'],
    bottleneck: ['bottleneck', 'b'],
    forcing: ['forcing', 'b'],
    beam: ['beam', 'b'],
    realBeam: ['realBeam', 'b'],
    clipping: ['clipping', 'b'],
    brevity: ['brevity', 'b'],
    length: ['length', 'b'],
    step: ['step', 'b'],
    heatmap: ['heatmap', 'b'],
    gradient: ['gradient', 'b'],
    kinds: ['kinds', 'b'],
    against: ['against', 'b'],
  },
};
