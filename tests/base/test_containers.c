/* The limits of control groups, read from mock folders. */
#include "base/platform/platform.h"
#include "support/program.h"
#include "support/script.h"
#include "support/test.h"

/* Runs a script in which `list LINE...` writes the process's groups, and `put FILE
 * TEXT` a limit. */
static void set_groups(const char *steps) {
    char script[1024];
    snprintf(script, sizeof script,
             "rm -rf proc sys; mkdir -p proc/self\n"
             "list() { printf '%%s\\n' \"$@\" > proc/self/cgroup; }\n"
             "put() { f=sys/fs/cgroup/$1; mkdir -p ${f%%/*}; echo \"$2\" > $f; }\n%s",
             steps);
    expect_script(script, 0, "", "");
}

static void a_nested_group_of_version_1_binds(void **state) {
    (void)state;
    set_groups("list 5:cpuset:/other 4:memory:/slurm/job/step 3:cpu,cpuacct:/slurm/job 0::/\n"
               "put memory/memory.limit_in_bytes 9223372036854771712\n"
               "put memory/slurm/job/memory.limit_in_bytes 5000\n"
               "put memory/slurm/job/step/memory.limit_in_bytes 7000\n"
               "put memory/other/memory.limit_in_bytes 1\n"
               "put cpu/cpu.cfs_quota_us -1; put cpu/cpu.cfs_period_us 100\n"
               "put cpu/other/cpu.cfs_quota_us 100; put cpu/other/cpu.cfs_period_us 100\n"
               "put cpu/slurm/cpu.cfs_quota_us 250; put cpu/slurm/cpu.cfs_period_us 100");
    assert_int_equal(platform_container_memory(scratch_folder()), 5000);
    assert_int_equal(platform_container_cores(scratch_folder()), 3);
}

static void a_container_may_see_its_group_as_the_root(void **state) {
    (void)state;
    set_groups("list 4:memory:/docker/0123 3:cpuacct,cpu:/docker/0123\n"
               "put cpu/cpu.cfs_quota_us 400; put cpu/cpu.cfs_period_us 100\n"
               "put memory/memory.limit_in_bytes 6000");
    assert_int_equal(platform_container_memory(scratch_folder()), 6000);
    assert_int_equal(platform_container_cores(scratch_folder()), 4);
}

static void version_2_has_two_limits_on_memory(void **state) {
    (void)state;
    set_groups(
        "list 0::/a/b; put a/b/memory.max 9000; put a/b/memory.high max; put a/memory.high 4000\n"
        "put a/b/cpu.max 'max 100000'; put a/cpu.max '200000 100000'");
    assert_int_equal(platform_container_memory(scratch_folder()), 4000);
    assert_int_equal(platform_container_cores(scratch_folder()), 2);
    set_groups("list 0::/a; put a/memory.max 3000; put a/memory.high max");
    assert_int_equal(platform_container_memory(scratch_folder()), 3000);
}

static void no_group_is_no_limit(void **state) {
    (void)state;
    set_groups("");
    assert_true(platform_container_memory(scratch_folder()) == UINT64_MAX);
    set_groups("list 0::/ nonsense; put memory.max max");
    assert_true(platform_container_memory(scratch_folder()) == UINT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nested_group_of_version_1_binds),
        cmocka_unit_test(a_container_may_see_its_group_as_the_root),
        cmocka_unit_test(version_2_has_two_limits_on_memory),
        cmocka_unit_test(no_group_is_no_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
