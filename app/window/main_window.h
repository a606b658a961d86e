// Assembles the panels and the actions round one Workspace.
#pragma once

#include "app/window/layouts/layout_keeper.h"
#include "app/window/layouts/layouts.h"
#include "app/window/preferences.h"
#include "app/window/source_pages.h"
#include "app/window/work_keeper.h"
#include "widgets/common/theme.h"
#include "widgets/tours/tour_player.h"
#include "widgets/workspace/workspace.h"

#include <QMainWindow>

class QComboBox;

namespace fl {

class EditActions;
class FileMenu;
class SourceBar;
class TourBar;
class TransportBar;
class ViewportView;
class WelcomePage;

/// A box that shows the cause as plain text, and deletes itself when it is closed.
[[nodiscard]] QMessageBox* makeProblemBox(QWidget* parent, const QString& cause);

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] ViewportView& viewport() const { return *viewport_; }
    [[nodiscard]] LayoutKeeper& layouts() { return layouts_; }
    /// As the user left it. The source changes to one that the layout is for.
    void showLayout(const QString& name);
    void setLayoutPreset(Layout layout) { showLayout(LayoutKeeper::nameOf(layout)); }
    /// Once the user has saved their edits or given them up. It opens in the layout that shows it, unless one is given.
    void openDemo(const QString& source, std::optional<Layout> layout = std::nullopt);
    /// Of a scene or a capture with another, or of the current trace, once it is open.
    void compareWhenOpen(const QString& other);
    /// Whether a scene or a trace that cannot be opened gets a message box from the window.
    void setReportsOpenFailures(bool reports) { reportsOpenFailures_ = reports; }

    [[nodiscard]] FileMenu& files() const { return *files_; }
    [[nodiscard]] WorkKeeper& keeper() { return keeper_; }
    /// Takes the docks and settings of the last run, and stores them again whenever they should be. Without this call
    /// the window reads and writes nothing of the user's own.
    void remember(const Preferences& preferences);

    /// It covers the window, and the engine waits, until the user chooses something.
    void showWelcome();
    [[nodiscard]] TourPlayer& tours() { return tours_; }
    /// Once the user has saved their edits or given them up.
    void startTour(const Tour& tour);
    /// With an empty code, the system's. The views are made again; the scene, its history and the edits stay.
    void setLanguage(const QString& code);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void tearDown();
    void followWorkspace();
    void addPanels();
    struct PanelContent {
        const char* id; ///< Stored layouts and tours name it by this.
        QString title;
        QWidget* view;                       ///< For the engine. Null if it has none.
        Omissions needs;                     ///< What it shows, of the detail that a recording can leave out.
        SourcePages::MakePage makeTracePage; ///< Empty if it cannot show a trace.
    };
    [[nodiscard]] PanelContent makeContent(Panel panel);
    template <class View>
    [[nodiscard]] PanelContent ofAnySource(const char* id, const QString& title,
                                           Omissions needs = RecordDetail::ObjectTasks);
    [[nodiscard]] QWidget* makeSpanInspector(OpenTrace& trace);
    [[nodiscard]] QWidget* makeOutliner();
    void addPanel(Panel which);
    void showPanel(Panel which);
    void addToolBars();

    void addEditMenu();
    void addRunMenu();
    void addViewMenu();
    void addHistoryMenu(QMenu& parent);
    void addLanguageMenu(QMenu& parent);
    void addLayoutMenu(QMenu& parent);
    void fillLayoutMenu(QMenu& menu);
    [[nodiscard]] QWidget* panelInUse() const;
    void followLayout();

    // main_window_sources.cpp
    void followSources();
    void followSource(ProfiledSource& source);
    void showCurrentSource();
    void rememberChoicesIn(OpenTrace& trace);

    void hideWelcome();
    [[nodiscard]] Preferences preferences() const;
    void storePreferences();
    void showTitle();

    Workspace workspace_;
    WorkKeeper keeper_{workspace_, *this};
    TourPlayer tours_{workspace_, *this};
    ViewportView* viewport_ = nullptr;
    TransportBar* transport_ = nullptr;
    TourBar* tourBar_ = nullptr;
    WelcomePage* welcome_ = nullptr;
    QComboBox* layoutChoice_ = nullptr;
    SourceBar* sourceBar_ = nullptr;
    QList<QAction*> sceneMenus_;
    EditActions* edits_ = nullptr;
    FileMenu* files_ = nullptr;
    QAction* centimetres_ = nullptr;
    Panels panels_{};
    LayoutKeeper layouts_{*this, panels_};
    std::optional<Layout> layoutOfNextScene_;
    std::optional<Layout> presetOfCameras_; ///< The last that chose the viewport's cameras.
    TraceBookmarks bookmarks_;
    TraceLanes lanes_;
    int historyMebibytes_ = Preferences().historyMebibytes; ///< To be remembered, which a flag's value is not.
    QString language_;                                      ///< The same.
    bool showsWelcome_ = true;
    bool playsAfterWelcome_ = false;
    bool reportsOpenFailures_ = true;
    bool remembers_ = false;
    bool mayClose_ = false;
};

} // namespace fl
