import { expect, test } from 'vitest'
import { rankedAdapters } from '../../src/host/web/adapters'

const NO_MAC = '00:00:00:00:00:00'
const at = (address: string, mac = 'a4:83:e7:01:02:03', netmask = '255.255.255.0') => [
  { family: 'IPv6', address: 'fe80::1', mac, internal: false },
  { family: 'IPv4', address, mac, netmask, internal: false },
]
const loopback = [{ family: 'IPv4', address: '127.0.0.1', mac: NO_MAC, internal: true }]

test.each([
  [
    'Windows',
    {
      'Ethernet 3': at('169.254.7.7'),
      NordLynx: at('10.5.0.2', NO_MAC),
      'Ethernet 2': at('192.168.56.1', '0a:00:27:00:00:0b'),
      'vEthernet (WSL)': at('172.22.0.1', '00:15:5d:01:02:03'),
      'Local Area Connection': at('10.8.0.6', '00:ff:12:34:56:78'),
      Ethernet: at('10.0.0.4'),
      'Wi-Fi': at('192.168.1.20'),
      'Loopback Pseudo-Interface 1': loopback,
    },
    [
      'Wi-Fi: 192.168.1.20',
      'Cable (Ethernet): 10.0.0.4',
      'VPN (NordLynx): 10.5.0.2',
      'VPN (Local Area Connection): 10.8.0.6',
      'Virtual (Ethernet 2): 192.168.56.1',
      'Virtual (vEthernet (WSL)): 172.22.0.1',
      'Not connected (Ethernet 3): 169.254.7.7',
    ],
  ],
  [
    'macOS',
    { lo0: loopback, utun4: at('100.101.1.2', NO_MAC), bridge100: at('192.168.64.1'), en0: at('172.20.10.2') },
    ['Network (en0): 172.20.10.2', 'VPN (utun4): 100.101.1.2', 'Virtual (bridge100): 192.168.64.1'],
  ],
  [
    'Linux',
    {
      docker0: at('172.17.0.1', '02:42:ac:11:00:01'),
      work: at('10.9.0.2', NO_MAC, '255.255.255.255'),
      enp3s0: at('192.168.0.9'),
      wlp2s0: at('192.168.0.8'),
    },
    [
      'Wi-Fi (wlp2s0): 192.168.0.8',
      'Cable (enp3s0): 192.168.0.9',
      'VPN (work): 10.9.0.2',
      'Virtual (docker0): 172.17.0.1',
    ],
  ],
  ['a computer on no network', { lo: loopback }, []],
])('on %s, adapters are named, and the likeliest comes first', (_, interfaces, labels) => {
  expect(rankedAdapters(interfaces).map(({ label }) => label)).toEqual(labels)
})

test('an adapter keeps its id when its lease changes, and each of its addresses has its own', () => {
  const ids = (...addresses) => rankedAdapters({ en0: addresses.flatMap((one) => at(one)) }).map(({ id }) => id)
  expect(ids('10.0.0.2')).toEqual(ids('192.168.1.7'))
  expect(new Set(ids('10.0.0.2', '10.0.1.2')).size).toBe(2)
})
