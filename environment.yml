# What chomp needs in order to build, from conda-forge. The scripts use it where Debian's packages are not to be had.
name: chomp
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx
  - cmake
  - ninja
  - pkg-config
  - patchelf
  - libhwy
  - fmt
  - nlohmann_json
  - xxhash
  - cli11
  - icu
  - gmp
  - ecm
  - nauty
  - graphviz
  - isl
  - libedit
  - libmicrohttpd
  - minizip
  - zlib
