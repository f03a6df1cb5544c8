#!/usr/bin/env bash
# Retrains one shipped model: train-shipped.sh [NAME] [more flags of `attention-lab train`, such as --resume]
set -euo pipefail
name=zh-en
if [[ $# -gt 0 && $1 != -* ]]; then name=$1 && shift; fi
languages=${name:0:5}
data="${ATTENTION_LAB_DATA:?Set ATTENTION_LAB_DATA to the folder that holds tatoeba-$languages}/tatoeba-$languages"

size() { echo "architecture.embeddingSize=$1 architecture.hiddenSize=$1"; }
small="$(size 64) training.epochs=10 training.learningRate=0.008 training.dropout=0.1"
flags=()
case $name in
  zh-en)
    settings="$(size 256) training.epochs=30 training.batchTokens=960 training.learningRate=0.0025
      training.dropout=0.3 training.wordDropout=0.1 training.weightDecay=0.1" ;;
  fr-en)
    settings="$(size 160) training.epochs=5 training.batchTokens=1280 training.learningRate=0.004
      training.dropout=0.1 training.weightDecay=0.05
      sourceTokenizer.vocabularySize=8000 targetTokenizer.vocabularySize=5000" ;;
  zh-en-none | zh-en-dot | zh-en-multiplicative | zh-en-additive)
    settings="$small architecture.attention=${name:6}" ;;
  zh-en-rules)
    settings=$small flags=(--rules dual) ;;
  *)
    echo "No shipped model is named $name." >&2 && exit 1 ;;
esac
for setting in architecture.wiring=update-first architecture.inputFeeding=true $settings; do
  flags+=(--set "$setting")
done
[[ $languages == zh-en ]] && source=Chinese || source=French

node dist/cli/main.js train "$data/train.${name:0:2}" "$data/train.en" --dev "$data/dev.${name:0:2}" "$data/dev.en" \
  --preset standard "${flags[@]}" --int8 --out "public/models/$name.safetensors" --name "Tatoeba $source-English" \
  --credit 'Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.' "$@"
