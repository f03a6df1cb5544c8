#!/usr/bin/env bash
# Retrains one shipped model: train-shipped.sh [NAME] [more flags of `attention-lab train`, such as --resume]
set -euo pipefail
name=zh-en
if [[ $# -gt 0 && $1 != -* ]]; then name=$1 && shift; fi
language=${name:0:2}
data="${ATTENTION_LAB_DATA:?Set ATTENTION_LAB_DATA to the folder that holds tatoeba-$language-en}/tatoeba-$language-en"
[[ $language == zh ]] && corpus='Tatoeba Chinese-English' || corpus='Tatoeba French-English'

credit='Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki'
cache=node_modules/.cache/shipped
out=public/models/$name.safetensors
mkdir -p $cache

if [[ $name == zh-en-transformer ]]; then
  for side in zh en; do cat "$data"/{train,more}.$side > $cache/all.$side; done
  node dist/cli/main.js train $cache/all.{zh,en} --dev "$data"/dev.{zh,en} --int8 --native --preset transformer \
    --name "$corpus" --credit "$credit and OPUS, CC BY 2.0 FR." --out "$out" "$@"
  exec npx tsx scripts/fingerprint-shipped.ts "$name"
fi

size() { echo "architecture.embeddingSize=$1 architecture.hiddenSize=$1"; }
small="$(size 64) training.epochs=10 training.learningRate=0.008 training.dropout=0.1"
case $name in
  zh-en)
    settings="$(size 256) training.epochs=30 training.batchTokens=960 training.learningRate=0.0025
      training.dropout=0.3 training.wordDropout=0.1 training.weightDecay=0.1"
    further='training.epochs=4 training.learningRate=0.0005' ;;
  fr-en)
    settings="$(size 160) training.epochs=5 training.batchTokens=1280 training.learningRate=0.004
      training.dropout=0.1 training.weightDecay=0.05
      sourceTokenizer.vocabularySize=8000 targetTokenizer.vocabularySize=5000"
    further='training.epochs=1 training.learningRate=0.0005' ;;
  zh-en-none | zh-en-dot | zh-en-multiplicative | zh-en-additive)
    settings="$small architecture.attention=${name:6}" ;;
  zh-en-rules)
    settings="$small architecture.rules=dual" ;;
  *)
    echo "No shipped model is named $name." >&2 && exit 1 ;;
esac

# train SOURCES SETTINGS FLAGS…
train() {
  node dist/cli/main.js train "$1" "$data/train.en" --dev "$data/dev.$language" "$data/dev.en" --int8 --native \
    $(printf -- '--set %s ' $2) --name "$corpus" "${@:3}" --credit "$credit, CC BY 2.0 FR."
}

[[ ${further-} ]] && first=$cache/$name.safetensors || first=$out
train "$data/train.$language" "architecture.wiring=update-first architecture.inputFeeding=true $settings" \
  --preset classic --out "$first" "$@"

# Students seldom type the full stop, so training goes on with every third source sentence lacking its last mark.
if [[ ${further-} ]]; then
  sed -E 'n;n;s/ *(。|？|！|\.|\?|!)$//' "$data/train.$language" > "$first.$language"
  train "$first.$language" "$further" --from "$first.checkpoint" --out "$out" --restart
fi

npx tsx scripts/fingerprint-shipped.ts "$language-en"
