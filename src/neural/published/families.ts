/** How `transformers` describes and names a Marian and a T5 network, in the terms of our own. */
import { range } from '../../base/arrays';
import { z } from '../../base/zod';
import type { Published } from '../settings';

const activationNames = {
  relu: 'relu',
  swish: 'swish',
  silu: 'swish',
  gelu: 'gelu',
  gelu_new: 'geluTanh',
  gelu_pytorch_tanh: 'geluTanh',
} as const;
const activation = z
  .enum(Object.keys(activationNames) as (keyof typeof activationNames)[])
  .transform((name) => activationNames[name]);

/** The checkpoint's tensors that make one of our parameters, one below the other. Each has several possible names. */
type Parts = string[][];

export interface Family {
  architecture: Published;
  /** The sizes of its source and target tables, and the ids that we number otherwise. */
  tokens: { source: number; target: number; pad: number; start: number; end: number };
  partsOf(parameter: string): Parts;
  /** What the decoder's output is multiplied by before it scores the words. */
  outputScale: number;
  /** With relative positions: which learned number a key gets that lies so far after its query. */
  bucketOf?(distance: number, side: string): number;
}

const shared = { family: 'transformer', rules: 'none' } as const;

const marianConfig = z
  .object({
    d_model: z.int(),
    encoder_layers: z.int(),
    decoder_layers: z.int(),
    encoder_attention_heads: z.int(),
    decoder_attention_heads: z.int(),
    encoder_ffn_dim: z.int(),
    decoder_ffn_dim: z.int(),
    activation_function: activation,
    scale_embedding: z.boolean().default(false),
    vocab_size: z.int(),
    decoder_vocab_size: z.int().nullish(),
    share_encoder_decoder_embeddings: z.boolean().default(true),
    tie_word_embeddings: z.boolean().default(true),
    pad_token_id: z.int(),
    decoder_start_token_id: z.int(),
    eos_token_id: z.int().default(0),
  })
  .refine((all) => all.encoder_attention_heads === all.decoder_attention_heads, {
    path: ['decoder_attention_heads'],
  })
  .refine((all) => all.encoder_ffn_dim === all.decoder_ffn_dim, { path: ['decoder_ffn_dim'] });

function marian(json: unknown): Family {
  const config = marianConfig.parse(json);
  const {
    d_model: size,
    encoder_attention_heads: heads,
    share_encoder_decoder_embeddings: isShared,
  } = config;
  const attention = (name: string): Record<string, string[]> => ({
    norm: [`${name}_layer_norm`],
    queryKeyValue: ['q', 'k', 'v'].map((each) => `${name}.${each}_proj`),
    query: [`${name}.q_proj`],
    keyValue: ['k', 'v'].map((each) => `${name}.${each}_proj`),
    out: [`${name}.out_proj`],
  });
  const layers: Record<string, Record<string, string[]>> = {
    self: attention('self_attn'),
    cross: attention('encoder_attn'),
    feedForward: { norm: ['final_layer_norm'], in: ['fc1'], out: ['fc2'] },
  };
  const whole: Record<string, string[]> = {
    'source.embedding': ['encoder.embed_tokens.weight'],
    'target.embedding': ['decoder.embed_tokens.weight', 'shared.weight', 'lm_head.weight'],
    'output.embedding': ['lm_head.weight'],
    'output.bias': ['final_logits_bias'],
  };
  return {
    architecture: {
      ...{ ...shared, heads, embeddingSize: size, norm: 'post', positions: 'sinusoidal' },
      encoderLayers: config.encoder_layers,
      decoderLayers: config.decoder_layers,
      feedForwardSize: config.encoder_ffn_dim,
      tiedOutput: config.tie_word_embeddings,
      variant: {
        ...{ scalesScores: true, rms: false, epsilon: 1e-5, gated: false, farthest: 0 },
        headSize: size / heads,
        scalesEmbeddings: config.scale_embedding,
        activation: config.activation_function,
        sharedEmbeddings: isShared,
      },
    },
    tokens: {
      source: config.vocab_size,
      target: (isShared ? undefined : config.decoder_vocab_size) ?? config.vocab_size,
      ...{ pad: config.pad_token_id, start: config.decoder_start_token_id, end: config.eos_token_id },
    },
    partsOf(parameter) {
      if (whole[parameter]) return [whole[parameter]];
      const [side, layer, part, name, kind] = parameter.split('.');
      return layers[part][name].map((each) => [
        `${side}.layers.${layer}.${each}.${kind === 'bias' ? kind : 'weight'}`,
      ]);
    },
    outputScale: 1,
  };
}

const t5Config = z.object({
  d_model: z.int(),
  d_kv: z.int(),
  d_ff: z.int(),
  num_layers: z.int(),
  num_decoder_layers: z.int().nullish(),
  num_heads: z.int(),
  relative_attention_num_buckets: z.int().min(4).default(32),
  relative_attention_max_distance: z.int().default(128),
  layer_norm_epsilon: z.number().default(1e-6),
  feed_forward_proj: z
    .string()
    .default('relu')
    .transform((name) => ({
      gated: name.startsWith('gated-'),
      activation: name === 'gated-gelu' ? 'gelu_new' : name.replace('gated-', ''),
    }))
    .pipe(z.object({ gated: z.boolean(), activation })),
  tie_word_embeddings: z.boolean().default(true),
  scale_decoder_outputs: z.boolean().optional(),
  vocab_size: z.int(),
  pad_token_id: z.int().default(0),
  decoder_start_token_id: z.int().nullish(),
  eos_token_id: z.int().default(1),
});

function t5(json: unknown): Family {
  const config = t5Config.parse(json);
  const { relative_attention_num_buckets: buckets, relative_attention_max_distance: farthest } = config;
  // The first T5 ties its output to the embeddings and scales it. Later ones do neither.
  const isTied = config.scale_decoder_outputs ?? config.tie_word_embeddings;
  const embeddings = ['shared.weight', 'decoder.embed_tokens.weight', 'encoder.embed_tokens.weight'];
  const names: Record<string, string[]> = {
    queryKeyValue: ['q', 'k', 'v'],
    query: ['q'],
    keyValue: ['k', 'v'],
    in: config.feed_forward_proj.gated ? range(2).map((half) => `wi_${half}`) : ['wi'],
  };
  return {
    architecture: {
      ...{ ...shared, norm: 'pre', positions: 'relative', tiedOutput: isTied },
      encoderLayers: config.num_layers,
      decoderLayers: config.num_decoder_layers ?? config.num_layers,
      heads: config.num_heads,
      embeddingSize: config.d_model,
      feedForwardSize: config.d_ff,
      variant: {
        ...{ scalesScores: false, scalesEmbeddings: false, rms: true, sharedEmbeddings: true, farthest },
        ...config.feed_forward_proj,
        headSize: config.d_kv,
        epsilon: config.layer_norm_epsilon,
      },
    },
    tokens: {
      ...{ source: config.vocab_size, target: config.vocab_size, pad: config.pad_token_id },
      ...{ start: config.decoder_start_token_id ?? config.pad_token_id, end: config.eos_token_id },
    },
    partsOf(parameter) {
      const [side, layer, part, name] = parameter.split('.');
      if (parameter === 'output.bias') return [];
      if (layer === 'embedding') return [side === 'output' ? ['lm_head.weight', ...embeddings] : embeddings];
      if (layer === 'norm') return [[`${side}.final_layer_norm.weight`]];
      if (layer === 'distances')
        return [[`${side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight`]];
      const [place, module, out] = {
        self: [0, 'SelfAttention', 'o'],
        cross: [1, 'EncDecAttention', 'o'],
      }[part] ?? [side === 'encoder' ? 1 : 2, 'DenseReluDense', 'wo'];
      const own =
        name === 'norm' ? ['layer_norm'] : (names[name] ?? [out]).map((each) => `${module}.${each}`);
      return own.map((each) => [`${side}.block.${layer}.layer.${place}.${each}.weight`]);
    },
    outputScale: isTied ? config.d_model ** -0.5 : 1,
    // Near distances have a bucket each, and far ones share by their logarithm. The encoder has half for each direction.
    bucketOf(distance, side) {
      const own = side === 'encoder' ? Math.floor(buckets / 2) : buckets;
      const far = side === 'encoder' ? Math.abs(distance) : Math.max(0, -distance);
      const exact = Math.floor(own / 2);
      // In single precision, as it decides the distances that fall on an edge.
      const share = Math.fround(Math.fround(Math.log(far / exact)) / Math.fround(Math.log(farthest / exact)));
      const bucket =
        far < exact ? far : Math.min(own - 1, exact + Math.floor(Math.fround(share * (own - exact))));
      return side === 'encoder' && distance > 0 ? own + bucket : bucket;
    },
  };
}

/** By the `model_type` of config.json. Each throws a ZodError at a setting that it cannot run. */
export const families = { marian, t5 };
