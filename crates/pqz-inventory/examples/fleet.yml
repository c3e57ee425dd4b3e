# Scans every host, and fetches the reports. It leaves nothing behind.
#
#   ansible-playbook -i hosts --become fleet.yml -e program=/usr/bin/pqz-cli
#   pqz-cli report reports/*.json --format html --out fleet.html
#
# Where hosts have different processors, set `program` for each group.
- name: Take a cryptographic inventory
  hosts: all
  gather_facts: false
  vars:
    paths: "{{ scan_paths | default(['/etc', '/opt']) }}"
    reports: "{{ report_folder | default(playbook_dir ~ '/reports') }}"
  tasks:
    # An old report would pass for this month's if its host could not be reached.
    - name: Remove the last report
      ansible.builtin.file:
        path: "{{ reports }}/{{ inventory_hostname }}.json"
        state: absent
      delegate_to: localhost
      become: false

    - name: Make a private folder
      ansible.builtin.tempfile:
        state: directory
        path: "{{ work_folder | default(omit) }}" # Set it where /tmp is mounted noexec.
      register: work

    - name: Scan
      block:
        - name: Copy the program
          ansible.builtin.copy:
            src: "{{ program }}"
            dest: "{{ work.path }}/pqz-cli"
            mode: "0700"

        # A path that cannot be scanned gives status 2, and the report names it.
        - name: Run it
          ansible.builtin.command:
            argv: "{{ [work.path ~ '/pqz-cli', 'scan', '--host', inventory_hostname, '--format', 'json', '--out', work.path ~ '/report.json', '--'] + paths }}"
          register: scan
          changed_when: false
          failed_when: scan.rc != 0 and 'cannot scan' not in scan.stderr

        - name: Fetch the report
          ansible.builtin.fetch:
            src: "{{ work.path }}/report.json"
            dest: "{{ reports }}/{{ inventory_hostname }}.json"
            flat: true
      always:
        - name: Remove the folder
          ansible.builtin.file:
            path: "{{ work.path }}"
            state: absent
