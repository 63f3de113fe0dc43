#pragma once

#include <memory>

#include "options.hpp"

namespace chomp {
class Cluster;
class SegmentFiles;
}  // namespace chomp

namespace chomp::app {

ExitStatus run_analyze(const Options& options);
ExitStatus run_openings(const Options& options);
ExitStatus run_lengths(const Options& options);
ExitStatus run_list(const Options& options);
ExitStatus run_count(const Options& options);
ExitStatus run_family(const Options& options);
ExitStatus run_explain(const Options& options);
ExitStatus run_divisors(const Options& options);
ExitStatus run_play(const Options& options);
ExitStatus run_serve(const Options& options);
ExitStatus run_plot(const Options& options);
ExitStatus run_worksheet(const Options& options);
ExitStatus run_export(const Options& options);
ExitStatus run_score(const Options& options);
/// Every rank calls it.
ExitStatus run_table_build(const Options& options, Cluster& cluster);
ExitStatus run_table_info(const Options& options);
ExitStatus run_table_verify(const Options& options, const std::shared_ptr<const SegmentFiles>& files);

}  // namespace chomp::app
