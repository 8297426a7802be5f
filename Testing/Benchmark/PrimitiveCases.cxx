#include "Case.h"

#include "Timing.h"
#include "itkcl/Compact.h"
#include "itkcl/Expression.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Histogram.h"
#include "itkcl/Quantiles.h"
#include "itkcl/Reduce.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"
#include "itkcl/Transform.h"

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

  std::map<std::string, double>
  Describe(Measure) override
  {
    return { { "bytes", static_cast<double>(m_BytesMoved) } };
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

/** The expression filter is in no list, so this times its operation, on three images. */
Work
PlanExpression(const Inputs & in)
{
  const auto makeFloats = [&] {
    DeviceImage floats = AllocateImage(in.queue, ScalarType::Float32, in.random.region);
    Cast(in.queue, in.random, floats, floats.region);
    return floats;
  };
  const std::vector<Operand> operands{ makeFloats(), makeFloats(), makeFloats(), Scalar(1.5F) };
  return [operands, &queue = in.queue, output = makeFloats()] {
    const KernelSource formula = FormulaOfExpression("gain * (a - dark) / (flat + 1)", { "a", "dark", "flat", "gain" });
    TransformOperands(queue, Program().Add(formula), operands, output, output.region);
  };
}

bool
RegisterPrimitives()
{
  const std::vector<Primitive> primitives{
    { "Reduce", 4, [](const Inputs & in) { return PlanReduce(in, Operator::Sum(Word)); } },
    { "ExclusiveScan", 8, [](const Inputs & in) { return PlanScan(in, Exclusive{}); } },
    { "CompactHalf", 6, PlanCompact },
    { "Histogram256", 4, PlanHistogram },
    { "SortKeys", 8, [](const Inputs & in) { return PlanSort(in, {}); } },
    { "SortPairs", 16, [](const Inputs & in) { return PlanSort(in, in.keys); } },
    { "ArgMinimum", 4, [](const Inputs & in) { return PlanReduce(in, ArgMinimum()); } },
    { "ScanByKey", 12, [](const Inputs & in) { return PlanScan(in, ByKey{}); } },
    { "ScanAlongX", 8, [](const Inputs & in) { return PlanScan(in, AlongAxis(in.random.region, 0)); } },
    { "ScanAlongY", 8, [](const Inputs & in) { return PlanScan(in, AlongAxis(in.random.region, 1)); } },
    { "ScanAlongZ", 8, [](const Inputs & in) { return PlanScan(in, AlongAxis(in.random.region, 2)); } },
    { "ReduceByKey", 8, PlanReduceByKey },
    { "RunLengthEncode", 4, [](const Inputs & in) { return Planned<RunLengthPlan>(in.keys, in.queue, in.keys); } },
    { "Quartiles", 4, PlanQuartiles },
    { "Expression", 16, PlanExpression }
  };
  for (const Primitive & primitive : primitives)
  {
    GetSeries().push_back(
      { "Primitive/" + primitive.name, "", 3, { Measure::Resident }, ReferenceSize, [=](const Extent & size) {
         return std::make_unique<PrimitiveSubject>(primitive, Region{ {}, size });
       } });
  }
  return true;
}

[[maybe_unused]] const bool registered = RegisterPrimitives();
} // namespace
} // namespace itkcl::bench
