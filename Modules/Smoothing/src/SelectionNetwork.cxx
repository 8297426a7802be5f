#include "SelectionNetwork.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

namespace itkcl
{
namespace
{
std::pair<Region, Region>
Halves(const Region & box, unsigned int axis)
{
  Region low = box;
  Region high = box;
  low.size[axis] /= 2;
  high.index[axis] += low.size[axis];
  high.size[axis] -= low.size[axis];
  return { low, high };
}

std::string
Coordinates(const Extent & index)
{
  return std::to_string(index[0]) + ", " + std::to_string(index[1]) + ", " + std::to_string(index[2]);
}

/** The window of the output at p starts at input p. A block is halved until it is one pixel; each half adds the inputs
 * that all its windows share to its parent's sorted candidates, and drops those that can no longer be the median. */
class NetworkWriter
{
public:
  NetworkWriter(const Extent & radius, const Extent & block)
    : m_Window{ 2 * radius[0] + 1, 2 * radius[1] + 1, 2 * radius[2] + 1 }
  {
    const Region outputs{ {}, block };
    this->Select(outputs, this->Sort(this->SharedBy(outputs)), Product(m_Window) / 2);
  }

  /** Only the wires that lead to a median. */
  std::string
  GetText() const
  {
    std::vector<bool> used(m_Gates.size());
    for (const auto & [pixel, wire] : m_Medians)
    {
      used[wire] = true;
    }
    for (Wire wire = m_Gates.size(); wire-- > 0;)
    {
      for (const Wire operand : m_Gates[wire].operands)
      {
        used[operand] = used[operand] || used[wire];
      }
    }

    std::string text =
      "INLINE void SelectMedians(local const Cell * cells, Wire medians[BLOCK_Z][BLOCK_Y][BLOCK_X]) {\n";
    for (Wire wire = 0; wire < m_Gates.size(); ++wire)
    {
      text += used[wire] ? "const Wire " + Name(wire) + " = " + m_Gates[wire].expression + ";\n" : "";
    }
    for (const auto & [pixel, wire] : m_Medians)
    {
      text += "MEDIAN(" + Coordinates(pixel) + ") = " + Name(wire) + ";\n";
    }
    return text + "}\n";
  }

private:
  using Wire = std::size_t;
  using Sorted = std::vector<Wire>;

  struct Gate
  {
    std::string       expression;
    std::vector<Wire> operands;
  };

  static std::string
  Name(Wire wire)
  {
    return "w" + std::to_string(wire);
  }

  /** An expression that exists already keeps its wire, which is how halves come to share their sorting. */
  Wire
  Connect(const Gate & gate)
  {
    const auto [entry, isNew] = m_Wires.try_emplace(gate.expression, m_Gates.size());
    if (isNew)
    {
      m_Gates.push_back(gate);
    }
    return entry->second;
  }

  void
  AppendInOrder(Sorted & sorted, Wire a, Wire b)
  {
    const std::string operands = "(" + Name(a) + ", " + Name(b) + ")";
    sorted.push_back(this->Connect({ "Lower" + operands, { a, b } }));
    sorted.push_back(this->Connect({ "Higher" + operands, { a, b } }));
  }

  static Sorted
  EveryOther(const Sorted & sorted, std::size_t first)
  {
    Sorted picked;
    for (std::size_t i = first; i < sorted.size(); i += 2)
    {
      picked.push_back(sorted[i]);
    }
    return picked;
  }

  /** Batcher's odd-even merge, for any two lengths. */
  Sorted
  Merge(const Sorted & a, const Sorted & b)
  {
    Sorted merged;
    if (a.empty() || b.empty())
    {
      return a.empty() ? b : a;
    }
    if (a.size() == 1 && b.size() == 1)
    {
      this->AppendInOrder(merged, a[0], b[0]);
      return merged;
    }
    const Sorted      even = this->Merge(EveryOther(a, 0), EveryOther(b, 0));
    const Sorted      odd = this->Merge(EveryOther(a, 1), EveryOther(b, 1));
    const std::size_t pairs = std::min(odd.size(), even.size() - 1);
    merged.push_back(even[0]);
    for (std::size_t i = 0; i < pairs; ++i)
    {
      this->AppendInOrder(merged, odd[i], even[i + 1]);
    }
    if (merged.size() < a.size() + b.size())
    {
      merged.push_back(odd.size() > pairs ? odd.back() : even.back());
    }
    return merged;
  }

  Sorted
  Sort(const Region & inputs)
  {
    if (inputs.Count() == 1)
    {
      return { this->Connect({ "CELL(" + Coordinates(inputs.index) + ")", {} }) };
    }
    const auto [low, high] = Halves(inputs, inputs.size[2] > 1 ? 2 : (inputs.size[1] > 1 ? 1 : 0));
    const Sorted sortedLow = this->Sort(low);
    return this->Merge(sortedLow, this->Sort(high));
  }

  /** The inputs that lie in the window of every one of `outputs`. */
  Region
  SharedBy(const Region & outputs) const
  {
    Region shared;
    for (unsigned int axis = 0; axis < AxisCount; ++axis)
    {
      shared.index[axis] = outputs.index[axis] + outputs.size[axis] - 1;
      shared.size[axis] = m_Window[axis] - outputs.size[axis] + 1;
    }
    return shared;
  }

  /** The median of each output has `rank` values below it, among the candidates and the inputs it does not share. */
  void
  Select(const Region & outputs, const Sorted & candidates, std::int64_t rank)
  {
    const Region       shared = this->SharedBy(outputs);
    const std::int64_t unseen = Product(m_Window) - Product(shared.size);
    const std::int64_t first = std::max<std::int64_t>(rank - unseen, 0);
    const std::int64_t last = std::min(rank, static_cast<std::int64_t>(candidates.size()) - 1);
    const Sorted       kept(candidates.begin() + first, candidates.begin() + last + 1);
    if (outputs.Count() == 1)
    {
      m_Medians.emplace_back(outputs.index, kept.front());
      return;
    }

    const auto axis =
      static_cast<unsigned int>(std::max_element(outputs.size.begin(), outputs.size.end()) - outputs.size.begin());
    const auto [low, high] = Halves(outputs, axis);
    for (const Region & half : { low, high })
    {
      Region gained = this->SharedBy(half);
      gained.size[axis] -= shared.size[axis];
      gained.index[axis] += half == low ? 0 : shared.size[axis];
      this->Select(half, this->Merge(kept, this->Sort(gained)), rank - first);
    }
  }

  Extent                               m_Window;
  std::vector<Gate>                    m_Gates;
  std::map<std::string, Wire>          m_Wires;
  std::vector<std::pair<Extent, Wire>> m_Medians;
};
} // namespace

const KernelSource &
SelectionNetwork(const Extent & radius, const Extent & block)
{
  static std::mutex      mutex;
  static auto * const    networks = new std::map<std::pair<Extent, Extent>, KernelSource>; // Outlives exit's filters.
  const std::scoped_lock lock(mutex);
  auto                   found = networks->find({ radius, block });
  if (found == networks->end())
  {
    found = networks->try_emplace({ radius, block }, "SelectionNetwork", NetworkWriter(radius, block).GetText()).first;
  }
  return found->second;
}
} // namespace itkcl
