#!/usr/bin/env bash
# Retrains the shipped Chinese-English model. Further arguments, such as --resume, go to `attention-lab train`.
set -euo pipefail
data="${ATTENTION_LAB_DATA:?Set ATTENTION_LAB_DATA to the folder that holds tatoeba-zh-en}/tatoeba-zh-en"
node dist/cli/main.js train "$data/train.zh" "$data/train.en" --dev "$data/dev.zh" "$data/dev.en" \
  --preset standard --half --out public/models/zh-en.safetensors --name 'Tatoeba Chinese-English' \
  --credit 'Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.' "$@"
