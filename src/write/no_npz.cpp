// Stands in for npz.cpp where minizip is missing.
#include "chomp/error.hpp"
#include "write/data_set.hpp"

namespace chomp {

void write_npz(DataSet& /*data*/, OutputFile& /*file*/) {
  throw Error("this chomp was built without minizip, which .npz files need; CSV needs none");
}

}  // namespace chomp
