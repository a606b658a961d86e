// Assembles the panels and the actions round one Workspace.
#pragma once

#include "app/window/layouts.h"
#include "app/window/preferences.h"
#include "app/window/work_keeper.h"
#include "widgets/common/theme.h"
#include "widgets/tours/tour_player.h"
#include "widgets/workspace/workspace.h"

#include <QMainWindow>

class QComboBox;

namespace fl {

class EditActions;
class FileMenu;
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
    void setLayoutPreset(Layout layout);
    /// Whether a scene that cannot be opened gets a message box from the window.
    void setReportsOpenFailures(bool reports) { reportsOpenFailures_ = reports; }

    [[nodiscard]] FileMenu& files() const { return *files_; }
    [[nodiscard]] WorkKeeper& keeper() { return keeper_; }
    /// Takes the docks and settings of the last run, and stores them again whenever they should be. Without this call
    /// the window reads and writes nothing of the user's own.
    void remember(const Preferences& preferences);
    /// For a window that was hidden then. Qt crashes if docks that were restored while it was hidden are then moved.
    void showAsRemembered();

    /// It covers the window, and the engine waits, until the user chooses something.
    void showWelcome();
    [[nodiscard]] TourPlayer& tours() { return tours_; }
    /// Once the user has saved their edits or given them up.
    void startTour(const Tour& tour);
    /// With an empty code, the system's. The views are made again; the scene, its history and the edits stay.
    void setLanguage(const QString& code);

Q_SIGNALS:
    /// A trace opens in a window of its own.
    void traceRequested(const QString& path);
    void languageChanged();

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
        QWidget* view;
        Omissions needs; ///< What it shows, of the detail that a recording can leave out.
    };
    [[nodiscard]] PanelContent makeContent(Panel panel);
    [[nodiscard]] QWidget* makeOutliner();
    void addPanel(Panel which);
    void showPanel(Panel which);
    void addToolBars();

    void addEditMenu();
    void addRunMenu();
    void addViewMenu();
    void addHistoryMenu(QMenu& parent);
    void addLanguageMenu(QMenu& parent);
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
    QComboBox* layouts_ = nullptr;
    EditActions* edits_ = nullptr;
    FileMenu* files_ = nullptr;
    QAction* centimetres_ = nullptr;
    Panels panels_{};
    std::optional<Preferences> awaitingShow_;
    int historyMebibytes_ = Preferences().historyMebibytes; ///< To be remembered, which a flag's value is not.
    QString language_;                                      ///< The same.
    bool showsWelcome_ = true;
    bool playsAfterWelcome_ = false;
    bool reportsOpenFailures_ = true;
    bool remembers_ = false;
    bool mayClose_ = false;
};

} // namespace fl
