# The Python that the full tests, the benchmark and the scripts in fixtures/ compare with.
channels: [conda-forge]
dependencies:
  - python=3.11
  - pytorch-cpu
  - transformers=5.17
  - sentencepiece
  - protobuf
  - sacremoses
  - sacrebleu
