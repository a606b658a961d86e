// The steps of a timed action that stages tasks.
#include "widgets/editor/definitions/command_forms.h"

#include <QCoreApplication>

namespace fl {
namespace {

using RecipeStep = decltype(RunTasks::steps)::value_type;

std::vector<std::string> taskNamesAmong(std::span<const RecipeStep> steps) {
    std::vector<std::string> names;
    for (const RecipeStep& step : steps) {
        if (const auto* task = std::get_if<TaskRecipe>(&step)) {
            names.push_back(task->name);
        }
    }
    return names;
}

Result<> checkStepNames(const RunTasks& recipe) {
    std::set<std::string> seen;
    for (const std::string& name : taskNamesAmong(recipe.steps)) {
        if (!seen.insert(name).second) {
            return fail(say("The name \"%1\" is used twice.", name));
        }
    }
    return {};
}

void forgetTask(TaskRecipe& task, std::uint32_t gone) {
    std::erase(task.after, gone);
    for (std::uint32_t& other : task.after) {
        other -= other > gone ? 1 : 0;
    }
    for (TaskRecipe& nested : task.nested) {
        forgetTask(nested, gone);
    }
}

/// A task takes with it the steps that act on it.
void removeStep(RunTasks& recipe, std::size_t index) {
    const bool isTask = std::holds_alternative<TaskRecipe>(recipe.steps[index]);
    const auto gone = static_cast<std::uint32_t>(taskNamesAmong(std::span(recipe.steps).first(index)).size());
    eraseAt(recipe.steps, index);
    if (!isTask) {
        return;
    }
    std::erase_if(recipe.steps, [gone](const RecipeStep& step) {
        return std::holds_alternative<ActOnTask>(step) && std::get<ActOnTask>(step).task == gone;
    });
    for (RecipeStep& step : recipe.steps) {
        if (auto* task = std::get_if<TaskRecipe>(&step)) {
            forgetTask(*task, gone);
        } else if (auto* act = std::get_if<ActOnTask>(&step); act != nullptr && act->task > gone) {
            --act->task;
        }
    }
}

template <class Names>
std::vector<std::string> namedChoices(const Names& names) {
    std::vector<std::string> choices(names.begin(), names.end());
    std::erase(choices, std::string());
    return choices;
}

class RecipeForm {
    Q_DECLARE_TR_FUNCTIONS(RecipeForm)

public:
    explicit RecipeForm(Bound<RunTasks> recipe) : recipe_(std::move(recipe)) {}

    std::vector<FormRow> make() {
        for (std::size_t index = 0; index < recipe_.value.steps.size(); ++index) {
            earlier_ = taskNamesAmong(std::span(recipe_.value.steps).first(index));
            std::visit(
                [&]<class Step>(const Step& /*step*/) {
                    addRows(tr("Step %1").arg(index + 1),
                            recipe_.part([index](auto& whole) -> auto& { return std::get<Step>(whole.steps[index]); }),
                            recipe_.doing([index](RunTasks& whole) { removeStep(whole, index); }));
                },
                recipe_.value.steps[index]);
        }
        earlier_ = taskNamesAmong(recipe_.value.steps);
        std::string name = "Task";
        for (int number = 2; std::ranges::count(earlier_, name) > 0; ++number) {
            name = "Task " + std::to_string(number);
        }
        rows_.emplace_back(FormSection{tr("Add a step")});
        addStepButton("addTask", tr("A task"), TaskRecipe{.name = name, .cost = firstCost});
        addStepButton("addLoop", tr("A parallel loop"), firstLoop());
        addStepButton("addWork", tr("Work on the game thread"), WorkRecipe{"Work", firstCost});
        if (!earlier_.empty()) {
            addStepButton("addAct", tr("An act on a task"), ActOnTask{TaskAct::Wait});
        }
        return std::move(rows_);
    }

private:
    using Remove = std::function<Result<>()>;
    static constexpr double firstCost = 100;

    static LoopRecipe firstLoop() { return {"Loop", 16, 5, 5}; }
    static Described cost(const char* name, const char* label) {
        return Described(name, label, phrase("Microseconds of arithmetic on this processor."))
            .unit("µs")
            .range(0, maxRecipeMicroseconds);
    }

    void addStepButton(const char* name, const QString& text, const RecipeStep& step) {
        rows_.emplace_back(FormButton{QLatin1String(name), text,
                                      recipe_.doing([step](RunTasks& whole) { whole.steps.push_back(step); })});
    }

    template <class Step>
    void addName(const Bound<Step>& step) {
        const auto isNamed = [](Step& edited) {
            return edited.name.empty() ? fail(say("A name cannot be empty.")) : Result<>();
        };
        rows_.emplace_back(step.checkedBy(isNamed).field(&Step::name, Described("name", phrase("Name"))));
    }

    void addRemove(const Remove& remove) {
        rows_.emplace_back(FormButton{QStringLiteral("removeStep"), tr("Remove it"), remove});
    }

    [[nodiscard]] Field<std::uint32_t> earlierTask() const {
        return {Described("task", phrase("Task")).choices(earlier_),
                [names = earlier_](std::uint32_t task) { return names[task]; },
                [names = earlier_](std::uint32_t& task, const Value& name) {
                    task = static_cast<std::uint32_t>(std::ranges::find(names, std::get<std::string>(name)) -
                                                      names.begin());
                }};
    }

    /// Each has a section of its own, after its owner's.
    template <class Item>
    void addInner(const QString& pattern, const Bound<std::vector<Item>>& items) {
        for (std::size_t index = 0; index < items.value.size(); ++index) {
            addRows(pattern.arg(index + 1), items.item(index),
                    items.doing([index](std::vector<Item>& edited) { eraseAt(edited, index); }));
        }
    }

    template <class Item>
    void addAdder(const char* name, const QString& text, const Bound<std::vector<Item>>& items, const Item& item) {
        rows_.emplace_back(FormButton{QLatin1String(name), text,
                                      items.doing([item](std::vector<Item>& edited) { edited.push_back(item); })});
    }

    void addRows(const QString& title, const Bound<TaskRecipe>& task, const Remove& remove) {
        rows_.emplace_back(FormSection{tr("%1: a task").arg(title)});
        addName(task);
        rows_.emplace_back(task.field(&TaskRecipe::cost, cost("cost", phrase("Cost"))));
        rows_.emplace_back(task.field(&TaskRecipe::target,
                                      Described("target", phrase("Thread"))
                                          .choices(namedChoices(targetNames), {phrase("Game"), phrase("Render"),
                                                                               phrase("RHI"), phrase("Any Worker")})));
        rows_.emplace_back(
            task.field(&TaskRecipe::priority, Described("priority", phrase("Priority"))
                                                  .choices(namedChoices(priorityNames),
                                                           {phrase("High"), phrase("Normal"), phrase("Background High"),
                                                            phrase("Background Normal"), phrase("Background Low")})));
        rows_.emplace_back(task.field(
            &TaskRecipe::queue,
            Described("queue", phrase("Queue")).choices(namedChoices(queueNames), {phrase("Main"), phrase("Local")})));
        rows_.emplace_back(task.field(
            &TaskRecipe::kind, Described("kind", phrase("Kind"))
                                   .choices(namedChoices(taskKindNames),
                                            {phrase("Lambda"), phrase("User Type"), phrase("Simple Delegate"),
                                             phrase("Delegate"), phrase("Signal"), phrase("Null"), phrase("Return")})));
        rows_.emplace_back(task.field(
            &TaskRecipe::held, Described("held", phrase("Held"), phrase("It waits until a later step launches it."))));
        addShownFor(task);
        if (!earlier_.empty()) {
            rows_.emplace_back(tableOf<std::uint32_t>(task.part(&TaskRecipe::after),
                                                      Described("after", phrase("Prerequisites")), {earlierTask()},
                                                      [](std::vector<std::uint32_t>& after) { after.push_back(0); }));
        }
        addAdder("addNested", tr("Add a nested task"), task.part(&TaskRecipe::nested),
                 {.name = "Nested", .cost = firstCost});
        addAdder("addInnerLoop", tr("Add a loop that it runs"), task.part(&TaskRecipe::loops), firstLoop());
        addRemove(remove);
        addInner(tr("%1, nested %2").arg(title), task.part(&TaskRecipe::nested));
        addInner(tr("%1, loop %2").arg(title), task.part(&TaskRecipe::loops));
    }

    void addShownFor(const Bound<TaskRecipe>& task) {
        const ObjectId object = task.value.object.value_or(ObjectId());
        const auto change = [whole = task.change](const Bound<ObjectId>::Change& edit) {
            return whole([&](TaskRecipe& edited) { return edit(edited.object.emplace()); });
        };
        FormField field = objectField({task.document, object, change}, phrase("Shown For"));
        if (task.value.object) {
            field.reset = task.doing([](TaskRecipe& edited) { edited.object.reset(); });
        }
        rows_.emplace_back(std::move(field));
    }

    void addRows(const QString& title, const Bound<LoopRecipe>& loop, const Remove& remove) {
        rows_.emplace_back(FormSection{tr("%1: a parallel loop").arg(title)});
        addName(loop);
        rows_.emplace_back(
            loop.field(&LoopRecipe::items, Described("items", phrase("Items")).range(0, maxRecipeParts)));
        rows_.emplace_back(loop.field(&LoopRecipe::cost, cost("cost", phrase("First Item's Cost"))));
        rows_.emplace_back(loop.field(&LoopRecipe::lastCost, cost("lastCost", phrase("Last Item's Cost"))));
        rows_.emplace_back(loop.field(cost("preWork", phrase("Pre-Work")).kind(PropertyKind::Float),
                                      loop.value.preWork.value_or(0), [](LoopRecipe& edited, const Value& value) {
                                          edited.preWork = std::get<double>(value) > 0
                                                               ? std::optional(std::get<double>(value))
                                                               : std::nullopt;
                                      }));
        constexpr EnumNames<LoopFlag> labels{{LoopFlag::ForceSingleThread, phrase("Force Single Thread")},
                                             {LoopFlag::Unbalanced, phrase("Unbalanced")},
                                             {LoopFlag::BackgroundPriority, phrase("Background Priority")},
                                             {LoopFlag::PumpRenderThread, phrase("Pump Render Thread")}};
        for (const LoopFlag flag : allOf<LoopFlag>) {
            rows_.emplace_back(loop.field(
                Described(loopFlagNames[flag], labels[flag]), loop.value.flags.has(flag),
                [flag](LoopRecipe& edited, const Value& on) { edited.flags.set(flag, std::get<bool>(on)); }));
        }
        addAdder("addInnerLoop", tr("Add a loop that each item runs"), loop.part(&LoopRecipe::loops), firstLoop());
        addRemove(remove);
        addInner(tr("%1, loop %2").arg(title), loop.part(&LoopRecipe::loops));
    }

    void addRows(const QString& title, const Bound<WorkRecipe>& work, const Remove& remove) {
        rows_.emplace_back(FormSection{tr("%1: work on the game thread").arg(title)});
        addName(work);
        rows_.emplace_back(work.field(&WorkRecipe::cost, cost("cost", phrase("Cost"))));
        addRemove(remove);
    }

    void addRows(const QString& title, const Bound<ActOnTask>& act, const Remove& remove) {
        rows_.emplace_back(FormSection{tr("%1: an act on a task").arg(title)});
        rows_.emplace_back(
            act.field(&ActOnTask::act,
                      Described("act", phrase("Act"))
                          .choices(namedChoices(taskActNames), {phrase("Launch"), phrase("Cancel"), phrase("Revive"),
                                                                phrase("Expedite"), phrase("Wait For")})));
        rows_.emplace_back(act.part(&ActOnTask::task).field(earlierTask(), act.value.task));
        addRemove(remove);
    }

    Bound<RunTasks> recipe_;
    std::vector<std::string> earlier_; ///< The tasks before the step that rows are being made for.
    std::vector<FormRow> rows_;
};

} // namespace

std::vector<FormRow> recipeRows(const Bound<RunTasks>& recipe) {
    return RecipeForm(recipe.checkedBy(checkStepNames)).make();
}

} // namespace fl
