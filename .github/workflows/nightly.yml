name: Nightly retrieval benchmark

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  benchmark:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 60
    env:
      OMP_NUM_THREADS: "1"
      OPENBLAS_NUM_THREADS: "1"
      # Optional: a .tar.gz of a data folder, as docs/knowledge.md describes. Without it only the frozen set runs.
      DATA_URL: ${{ secrets.BENCHMARK_DATA_URL }}
    steps:
      - uses: actions/checkout@v4
      - run: make setup
      - run: .venv/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[sentence-transformers]'
      - run: .venv/bin/pytest tests/rag/test_back_ends.py -k hub_models
      - if: env.DATA_URL != ''
        run: mkdir benchmark-data && curl --fail --silent --show-error --location "$DATA_URL" | tar -xz -C benchmark-data
      - run: >-
          .venv/bin/python -m evaluation.rag.run_retrieval ${DATA_URL:+benchmark-data}
          --cross-encoder cross-encoder/ms-marco-MiniLM-L6-v2
      - run: .venv/bin/python -m evaluation.rag.validate
      - run: .venv/bin/python -m evaluation.rag.scale
      # A report quotes the documents, and those in a data folder may not be ours to publish.
      - if: always() && env.DATA_URL == ''
        uses: actions/upload-artifact@v4
        with:
          name: retrieval-report
          path: evaluation/reports/rag_benchmark_*.json
