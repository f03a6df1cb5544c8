/** The activations of published models. Each is x P(x), for a P that rises from 0 to 1. */
import { activations } from '../../signatures';
import { perElement } from '../shader';

export const activate = perElement(
  'values',
  /* wgsl */ `
  let x = values_at(r, c);
  var p = select(0.0, 1.0, x > 0.0);
  var dP = 0.0;
  if (args.kind == ${activations.indexOf('swish')}u) {
    p = sigmoid(x);
    dP = p * (1.0 - p);
  } else if (args.kind == ${activations.indexOf('gelu')}u) {
    // Abramowitz and Stegun's 26.2.17.
    let t = 1.0 / (1.0 + 0.2316419 * abs(x));
    dP = 0.39894228 * exp(-0.5 * min(x * x, 80.0));
    let tail = dP * t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
    p = select(tail, 1.0 - tail, x > 0.0);
  } else if (args.kind == ${activations.indexOf('geluTanh')}u) {
    p = sigmoid(x * (1.5957691 + 0.07135482 * x * x));
    dP = p * (1.0 - p) * (1.5957691 + 0.21406445 * x * x);
  }
  values_set(r, c, x * p);
  slopes_set(r, c, p + x * dP);`,
);

export const multiply = perElement('out', 'out_set(r, c, a_at(r, c) * b_at(r, c));');
