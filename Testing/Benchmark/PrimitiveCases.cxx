#include "Case.h"

#include "Timing.h"
#include "itkcl/Compact.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Histogram.h"
#include "itkcl/Quantiles.h"
#include "itkcl/Reduce.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"

#include <random>

namespace itkcl::bench
{
namespace
{
constexpr ScalarType    Word = ScalarType::UInt32;
constexpr std::uint32_t RunLength = 100;

struct Inputs
{
  Queue &     queue;
  DeviceImage random; ///< Uniform over 32 bits.
  DeviceArray keys;   ///< In runs of RunLength.
};

using Work = std::function<void()>;

/** Plans once, and runs the plan at each call. */
template <typename TPlan, typename TInput, typename... TArguments>
Work
Planned(const TInput & input, TArguments &&... arguments)
{
  return [input, plan = std::make_shared<TPlan>(std::forward<TArguments>(arguments)...)] { plan->Run(input); };
}

struct Primitive
{
  std::string                         name;
  bool                                isReference;
  int                                 bytesPerElement; ///< Read and written, at the least.
  std::function<Work(const Inputs &)> plan;
};

class PrimitiveSubject : public Subject
{
public:
  PrimitiveSubject(const Primitive & primitive, const Region & region)
    : m_BytesMoved(primitive.bytesPerElement * region.Count())
  {
    const auto generate = [&](auto next) {
      std::vector<std::uint32_t> values(region.Count());
      std::generate(values.begin(), values.end(), next);
      return DeviceArray{ m_Queue.Write(values), Word, values.size() };
    };
    m_Work = primitive.plan({ m_Queue, { generate(std::mt19937(1)), region }, generate([index = 0U]() mutable {
                                return index++ / RunLength;
                              }) });
  }

  /** A launch and its wait take a GPU a good part of the fastest primitive's time, so a batch of runs shares one wait.
   */
  double
  Time(Measure) override
  {
    const int  runs = m_Queue.GetDevice().type == DeviceType::CPU ? 1 : 20;
    const auto runBatch = [&] {
      for (int run = 0; run < runs; ++run)
      {
        m_Work();
      }
      m_Queue.Finish();
    };
    return SecondsOf(runBatch) / runs;
  }

  std::uint64_t
  GetBytesMoved() const override
  {
    return m_BytesMoved;
  }

private:
  Queue &       m_Queue{ GPUContextManager::GetInstance()->GetQueue() };
  std::uint64_t m_BytesMoved;
  Work          m_Work;
};

Work
PlanReduce(const Inputs & in, const Reduction & reduction)
{
  const Elements input{ in.random };
  return Planned<ReducePlan>(input, in.queue, reduction, input);
}

Work
PlanScan(const Inputs & in, const ScanOptions & options)
{
  const Elements input{ in.random, options.segments.byKey ? in.keys : DeviceArray{} };
  return Planned<ScanPlan>(input, in.queue, Operator::Sum(Word), input, options);
}

Work
PlanCompact(const Inputs & in)
{
  static const KernelSource odd("Odd.cl", R"(
    typedef struct { char unused; } Parameters;
    INLINE bool Keep(Element element, Parameters parameters) { return element.value & 1; })");
  const Elements            input{ in.random };
  return Planned<CompactPlan>(input, in.queue, input, Where(odd));
}

Work
PlanHistogram(const Inputs & in)
{
  Bins bins;
  for (int edge = 0; edge <= 256; ++edge)
  {
    bins.edges.push_back(edge * 0x1p24);
  }
  const Elements input{ in.random };
  return Planned<HistogramPlan>(input, in.queue, input, bins);
}

Work
PlanSort(const Inputs & in, const DeviceArray & values)
{
  const Elements input{ in.random, values };
  return Planned<SortPlan>(input, in.queue, input);
}

Work
PlanReduceByKey(const Inputs & in)
{
  const Elements input{ in.random, in.keys };
  return Planned<ReduceByKeyPlan>(input, in.queue, Operator::Sum(Word), input);
}

Work
PlanQuartiles(const Inputs & in)
{
  const Elements input{ in.random };
  return Planned<QuantilesPlan>(input, in.queue, input, std::vector{ 0.25, 0.5, 0.75 });
}

bool
RegisterPrimitives()
{
  const std::vector<Primitive> primitives{
    { "Reduce", true, 4, [](const Inputs & in) { return PlanReduce(in, Operator::Sum(Word)); } },
    { "ExclusiveScan", true, 8, [](const Inputs & in) { return PlanScan(in, Exclusive{}); } },
    { "CompactHalf", true, 6, PlanCompact },
    { "Histogram256", true, 4, PlanHistogram },
    { "SortKeys", true, 8, [](const Inputs & in) { return PlanSort(in, {}); } },
    { "SortPairs", true, 16, [](const Inputs & in) { return PlanSort(in, in.keys); } },
    { "ArgMinimum", false, 4, [](const Inputs & in) { return PlanReduce(in, ArgMinimum()); } },
    { "ScanByKey", false, 12, [](const Inputs & in) { return PlanScan(in, ByKey{}); } },
    { "ScanAlongX", false, 8, [](const Inputs & in) { return PlanScan(in, AlongAxis(in.random.region, 0)); } },
    { "ScanAlongY", false, 8, [](const Inputs & in) { return PlanScan(in, AlongAxis(in.random.region, 1)); } },
    { "ScanAlongZ", false, 8, [](const Inputs & in) { return PlanScan(in, AlongAxis(in.random.region, 2)); } },
    { "ReduceByKey", false, 8, PlanReduceByKey },
    { "RunLengthEncode",
      false,
      4,
      [](const Inputs & in) { return Planned<RunLengthPlan>(in.keys, in.queue, in.keys); } },
    { "Quartiles", false, 4, PlanQuartiles }
  };
  for (const Primitive & primitive : primitives)
  {
    for (const Extent & size : { Extent{ 101, 99, 97 }, ReferenceSize })
    {
      GetCases().push_back(
        { "Primitive/" + primitive.name + "/" + std::to_string(Product(size)),
          primitive.isReference && size == ReferenceSize,
          { Measure::Resident },
          [=](Content) { return std::make_unique<PrimitiveSubject>(primitive, Region{ {}, size }); } });
    }
  }
  return true;
}

[[maybe_unused]] const bool registered = RegisterPrimitives();
} // namespace
} // namespace itkcl::bench
