#include "Arrays.h"
#include "itkcl/Compact.h"
#include "itkcl/Reduce.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"

namespace itkcl::test
{
namespace
{
/** docs/primitives.md shows the marked part. */
TEST(Manual, ExampleWorks)
{
  Queue &           queue = TheQueue();
  const DeviceArray labels = OnDevice<short>({ 7, 3, 7, 5, 3, 7 });
  const DeviceArray pixels = OnDevice<float>({ 1, 2, 3, 4, 5, 6 });

  // --- The example
  // The sum of each label's pixels. Only Resolve() waits for the device.
  const Operator    sum = Operator::Sum(ScalarType::Float64);
  const Elements    sorted = Sort(queue, { labels, pixels });
  const Runs        runs = ReduceByKey(queue, sum, { sorted.second, sorted.values });
  const DeviceArray sums = runs.values.Resolve(queue);

  // A plan, to run on any number of arrays like `pixels`.
  ScanPlan          plan(queue, sum, { pixels }, { Exclusive{}, Backward{} });
  const DeviceArray remaining = plan.Run({ pixels });

  // A predicate of one's own.
  static const KernelSource above("Above.cl", R"(
    typedef struct { float limit; } Parameters;
    INLINE bool Keep(Element e, Parameters p) { return e.value > p.limit; })");
  const CountedArray        bright = Compact(queue, { pixels }, { Where(above), Indices{} }, { Scalar(4.5F) });

  const auto peak = queue.Read<Located<float>>(Reduce(queue, ArgMaximum(), { pixels }), 1).front();
  // ---

  EXPECT_TRUE(Holds<double>(sums, { 7, 4, 10 }));
  EXPECT_TRUE(Holds<double>(remaining, { 20, 18, 15, 11, 6, 0 }));
  EXPECT_TRUE(Holds<std::uint64_t>(bright.Resolve(queue), { 4, 5 }));
  EXPECT_EQ(peak.index, 5);
}
} // namespace
} // namespace itkcl::test
