#ifndef itkcl_Options_h
#define itkcl_Options_h

#include <cstddef>
#include <type_traits>

namespace itkcl
{
/** The questions that a primitive asks. An option is a type that answers one: it names it as `Question`, and has a
 * member `answer` of that type. */
template <typename... TQuestions>
class Questions
{
  template <typename TQuestion, typename... TAnswered>
  static constexpr std::size_t Times = (0 + ... + std::is_same_v<TAnswered, TQuestion>);

public:
  /** Whether each of TAnswered is one of the questions, and none comes twice. */
  template <typename... TAnswered>
  static constexpr bool IncludeOnce = ((Times<TQuestions, TAnswered...> <= 1) && ...) &&
                                      (0 + ... + Times<TQuestions, TAnswered...>) == sizeof...(TAnswered);

  /** A type only if each option answers one of the questions, and no two options answer the same. */
  template <typename... TOptions>
  using AnsweredOnceBy = std::enable_if_t<IncludeOnce<typename TOptions::Question...>>;
};

/** The option that sets one member of a primitive's options to a constant. */
template <typename TQuestion, TQuestion VAnswer>
struct Choice
{
  using Question = TQuestion;
  static constexpr TQuestion answer = VAnswer;
};

/** The answer that one of the options gives to a question, or else `answer`. */
template <typename TQuestion, typename... TOptions>
constexpr TQuestion
AnswerOr(TQuestion answer, const TOptions &... options)
{
  [[maybe_unused]] const auto consider = [&answer](const auto & option) {
    if constexpr (std::is_same_v<typename std::decay_t<decltype(option)>::Question, TQuestion>)
    {
      answer = option.answer;
    }
  };
  (consider(options), ...);
  return answer;
}
} // namespace itkcl

#endif
