// Stands in for npz.cpp where minizip is missing.
#include "chomp/error.hpp"
#include "learn/data_set.hpp"

namespace chomp::app {

void write_npz(const DataSet& /*data*/, OutputFile& /*file*/) {
  throw Error("this chomp was built without minizip, which .npz files need; CSV needs none");
}

}  // namespace chomp::app
