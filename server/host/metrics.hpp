#pragma once

#include <prometheus/counter.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace despatch::host {

// What this server has done with commands since it started.
struct Metrics {
  prometheus::Registry registry;
  prometheus::Family<prometheus::Counter>* refusals = &prometheus::BuildCounter()
                                                           .Name("despatchbox_refusals_total")
                                                           .Help("Frames refused, by code.")
                                                           .Register(registry);
  prometheus::Histogram* command_seconds =
      &prometheus::BuildHistogram()
           .Name("despatchbox_command_seconds")
           .Help("Time from reading a command to accepting it.")
           .Register(registry)
           .Add({}, prometheus::Histogram::BucketBoundaries{0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5});
};

}  // namespace despatch::host
